// Codes a block of values, and decodes it.
//
// Rows that differ by a goat or two far from the action have nearly the same values. So a block is
// cut into runs along the rows of its matrices, each run is compared with the most alike of the
// runs before it (prediction.hpp), and only the differences are kept (coder.hpp):
//
//     | coding and format | base | for each run, `back`, its mask and its literals, coded |
//
// A run is predicted from the values `back` runs' widths before it, or if `back` is 0, from `base`
// repeated. Rows of under 64 values are joined into runs of at least that many.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "db/codec/blocks.hpp"
#include "db/index/shape.hpp"
#include "db/kernel/fold.hpp"

namespace bagh {

/// Holds working memory, so each thread needs its own. In both directions, `values` lie at `offset`
/// in a class of that shape, are at most a block, and are followed by `kernel_slack`.
class Codec {
 public:
  explicit Codec(Kernel kernel = Kernel::vector);
  Codec(Codec&&) noexcept;
  ~Codec();

  /// In the newest format. The result lasts until the next call.
  std::string_view encode(std::span<const ValueByte> values, const Shape& shape,
                          std::uint32_t offset, BlockKind kind);

  /// The block has passed its checksum, so an unknown coding is a later one, and a MachineError.
  static BlockForm form_of(std::string_view coded);

  /// Throws DamageError if `coded` is no block of that length.
  void decode(std::string_view coded, const Shape& shape, std::uint32_t offset,
              std::span<ValueByte> values);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace bagh
