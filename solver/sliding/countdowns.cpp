#include "solver/sliding/countdowns.hpp"

#include <algorithm>

namespace bagh {

void Countdowns::OfClass::set(std::span<const std::uint32_t> offsets, int moves) const {
  for (const std::uint32_t offset : offsets) {
    lower_[offset] = static_cast<ValueByte>(moves % countdown_base);
    if (moves >= countdown_base) {
      higher_[offset] = static_cast<ValueByte>(moves / countdown_base);
    }
  }
}

void Countdowns::OfClass::set_all(std::span<const ValueByte> marks, ValueByte value,
                                  int moves) const {
  // As they were 0, no branch is needed.
  const auto set_digit = [marks, value](ValueByte* digits, int number) {
    for (std::size_t i = 0; i < marks.size(); ++i) {
      digits[i] |= static_cast<ValueByte>(marks[i] == value ? number : 0);
    }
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
