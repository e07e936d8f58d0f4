// The wins that the layer before has found, for the solve of a further one (value_byte.hpp).
#pragma once

#include <filesystem>
#include <span>

#include <tbb/enumerable_thread_specific.h>

#include "db/store/database.hpp"

namespace bagh {

/// Safe to use from several threads.
class EarlierLayer {
 public:
  /// The layer must be finished.
  EarlierLayer(const Game& game, const std::filesystem::path& root, Kernel kernel)
      : database_(game, root), kernel_(kernel) {}

  /// Overwrites those of a class's `values` that are won in the layer before that of `slice`. They
  /// are in the order of the transposed index.
  void carry_over(Slice slice, ClassId id, std::span<ValueByte> values) const;

 private:
  struct Buffers {
    Codec codec;
    std::vector<ValueByte> stored;
    std::vector<ValueByte> transposed;
  };

  Database database_;
  Kernel kernel_;
  mutable tbb::enumerable_thread_specific<Buffers> buffers_;
};

}  // namespace bagh
