#include "solver/sliding/countdowns.hpp"

#include <algorithm>

namespace bagh {

void Countdowns::begin(const SliceValues& values, ValueByte quiet) {
  SliceValues& lower = digits_.emplace_back(allocate_());
  loop_.run(classes_, [&](ClassId id, Workspace&) {
    std::ranges::transform(values[id], lower[id].begin(), [quiet](ValueByte value) -> ValueByte {
      return value >= newest_scale.first_draw() && value < quiet ? 1 : 0;
    });
  });
}

void Countdowns::make_room_for(int moves) {
  if (moves >= countdown_base && digits_.size() == 1) {
    SliceValues& higher = digits_.emplace_back(allocate_());
    loop_.run(classes_, [&](ClassId id, Workspace&) { std::ranges::fill(higher[id], 0); });
  }
}

// Until a turn is set it has 0 or 1, so a higher digit of 0 need not be written.
void Countdowns::set(ClassId id, const Shape& shape, std::span<const Change> turns, int moves) {
  for (auto digit = digits_.begin(); moves > 0; ++digit, moves /= countdown_base) {
    const std::span<ValueByte> digits = (*digit)[id];
    for (const Change turn : turns) {
      digits[shape.offset_of(turn.goats)] = static_cast<ValueByte>(moves % countdown_base);
    }
  }
}

void Countdowns::set_where(ClassId id, const ValueByte* marks, int moves) {
  for (auto digit = digits_.begin(); moves > 0; ++digit, moves /= countdown_base) {
    const std::span<ValueByte> digits = (*digit)[id];
    std::transform(digits.begin(), digits.end(), marks, digits.begin(),
                   [now = static_cast<ValueByte>(moves % countdown_base)](
                       ValueByte was, ValueByte mark) { return mark == 0 ? was : now; });
  }
}

void Countdowns::drop_unused_digits() {
  const auto is_unused_in = [&](ClassId id) {
    ValueByte any = 0;
    for (const ValueByte digit : digits_.back()[id]) {
      any |= digit;
    }
    return any == 0;
  };
  for (; !digits_.empty(); digits_.pop_back()) {
    for (ClassId id = classes_.first; id < classes_.end(); ++id) {
      if (!is_unused_in(id)) {
        return;
      }
    }
  }
}

}  // namespace bagh
