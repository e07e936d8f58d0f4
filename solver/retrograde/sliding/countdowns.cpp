#include "solver/retrograde/sliding/countdowns.hpp"

#include <algorithm>

namespace bagh {

void Countdowns::OfClass::set_all(std::span<const ValueByte> marks, ValueByte value,
                                  int moves) const {
  const auto set_digit = [&](ValueByte* digits, int number) {
    std::ranges::transform(
        marks, std::span(digits, marks.size()), digits,
        [value, digit = static_cast<ValueByte>(number)](ValueByte mark, ValueByte old) {
          return mark == value ? digit : old;
        });
  };
  set_digit(lower_, moves % countdown_base);
  if (moves >= countdown_base) {
    set_digit(higher_, moves / countdown_base);
  }
}

void Countdowns::make_room_for(int moves) {
  while (digits_.size() < (moves < countdown_base ? 1U : 2U)) {
    SliceValues& digit = digits_.emplace_back(allocate_());
    loop_.run(classes_, [&](ClassId id, Workspace&) { std::ranges::fill(digit[id], 0); });
  }
}

Countdowns::OfClass Countdowns::of_class(ClassId id) {
  OfClass own;
  own.lower_ = digits_.front()[id].data();
  own.higher_ = digits_.back()[id].data();
  return own;
}

}  // namespace bagh
