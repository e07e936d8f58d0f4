// The wins that the layer before has found, for the solve of a further one (value_byte.hpp).
#pragma once

#include <span>
#include <vector>

#include <tbb/enumerable_thread_specific.h>

#include "db/store/writing/slice_draft.hpp"

namespace bagh {

/// Safe to use from several threads.
class EarlierLayer {
 public:
  /// A slice's layers join the database together, so this one is read from its draft, which it
  /// finishes. `index` is the database's.
  EarlierLayer(const Index& index, SliceDraft& draft, Kernel kernel)
      : index_(index), draft_(draft), kernel_(kernel) {
    draft.finish();
  }

  /// A class's bytes in the order of the transposed index, until this thread reads another.
  const ValueByte* read(ClassId id) const;

 private:
  struct Buffers {
    Codec codec;
    std::vector<ValueByte> stored;
    std::vector<ValueByte> transposed;
  };

  const Index& index_;
  SliceDraft& draft_;
  Kernel kernel_;
  mutable tbb::enumerable_thread_specific<Buffers> buffers_;
};

/// Overwrites those of the `values` that the `earlier` layer has settled. Both are followed by
/// `kernel_slack`.
void carry_over(const ValueByte* earlier, std::span<ValueByte> values);

}  // namespace bagh
