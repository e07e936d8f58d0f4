#include "solver/slices/earlier_layer.hpp"

#include <algorithm>

#include "db/kernel/transpose.hpp"

namespace bagh {

void EarlierLayer::carry_over(ClassId id, std::span<ValueByte> values) const {
  auto& [codec, stored, transposed] = buffers_.local();
  stored.resize(values.size() + kernel_slack);
  transposed.resize(stored.size());
  const Slice slice = draft_.summary().slice;
  const Shape& shape = index_.shape(id, slice.goats);
  draft_.read(id - index_.classes(slice).first, shape, {stored.data(), values.size()}, codec);
  transpose_class(kernel_, shape, stored.data(), transposed.data());
  std::ranges::transform(
      transposed, values, values.begin(),
      [](ValueByte earlier, ValueByte found) { return in_next_layer(earlier, found); });
}

}  // namespace bagh
