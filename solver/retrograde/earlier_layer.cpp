#include "solver/retrograde/earlier_layer.hpp"

#include <algorithm>

#include "db/kernel/transpose.hpp"

namespace bagh {

void EarlierLayer::carry_over(Slice slice, ClassId id, std::span<ValueByte> values) const {
  auto& [codec, stored, transposed] = buffers_.local();
  stored.resize(values.size() + kernel_slack);
  transposed.resize(stored.size());
  database_.read_class(slice.in_layer(slice.layer - 1), id, {stored.data(), values.size()}, codec);
  transpose_class(kernel_, database_.index().shape(id, slice.goats), stored.data(),
                  transposed.data());
  std::ranges::transform(
      transposed, values, values.begin(),
      [](ValueByte earlier, ValueByte found) { return in_next_layer(earlier, found); });
}

}  // namespace bagh
