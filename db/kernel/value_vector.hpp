// Sixteen values at once, in the compilers' own vectors. They are for plain loops that a compiler
// will not vectorise by itself, and that are too short a part of a solve to need Highway's.
#pragma once

#include <bit>
#include <cstring>

#include "db/index/value_byte.hpp"

namespace bagh {

using ValueVector = ValueByte __attribute__((vector_size(16)));

inline ValueVector load_values(const ValueByte* from) {
  ValueVector values;
  std::memcpy(&values, from, sizeof values);
  return values;
}

inline void store_values(ValueVector values, ValueByte* to) {
  std::memcpy(to, &values, sizeof values);
}

/// All ones where a further layer has more to say.
inline ValueVector where_open(ValueVector values) {
  return std::bit_cast<ValueVector>((values == newest_scale.later(Side::tigers)) |
                                    (values == newest_scale.later(Side::goats)));
}

/// What a further layer has for some positions, given their bytes in the layer before and what one
/// ply finds for them in this one.
inline ValueVector in_next_layer(ValueVector earlier, ValueVector found) {
  constexpr ValueByte tigers_last = newest_scale.later(Side::tigers) - 1;
  constexpr ValueByte goats_last = newest_scale.later(Side::goats) + 1;
  ValueVector carried = ValueVector{} + newest_scale.last_draw();
  carried = earlier < tigers_last ? win_byte(Side::tigers, 0) : carried;
  carried = earlier == tigers_last ? win_byte(Side::tigers, 1) : carried;
  carried = earlier == goats_last ? win_byte(Side::goats, 1) : carried;
  carried = earlier > goats_last ? win_byte(Side::goats, 0) : carried;
  return where_open(earlier) != 0 ? found : carried;
}

}  // namespace bagh
