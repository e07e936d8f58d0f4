#include "solver/slices/earlier_layer.hpp"

#include "db/kernel/transpose.hpp"
#include "db/kernel/value_vector.hpp"

namespace bagh {

const ValueByte* EarlierLayer::read(ClassId id) const {
  auto& [codec, stored, transposed] = buffers_.local();
  const Slice slice = draft_.summary().slice;
  const Shape& shape = index_.shape(id, slice.goats);
  stored.resize(shape.size() + kernel_slack);
  transposed.resize(stored.size());
  draft_.read(id - index_.classes(slice).first, shape, {stored.data(), shape.size()}, codec);
  transpose_class(kernel_, shape, stored.data(), transposed.data());
  return transposed.data();
}

void carry_over(const ValueByte* earlier, std::span<ValueByte> values) {
  for (std::size_t i = 0; i < values.size(); i += sizeof(ValueVector)) {
    store_values(in_next_layer(load_values(earlier + i), load_values(&values[i])), &values[i]);
  }
}

}  // namespace bagh
