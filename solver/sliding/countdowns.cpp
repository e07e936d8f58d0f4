#include "solver/sliding/countdowns.hpp"

#include <algorithm>
#include <atomic>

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
    const auto now = static_cast<ValueByte>(moves % countdown_base);
    for (std::size_t i = 0; i < digits.size(); i += sizeof(ValueVector)) {
      store_values(load_values(marks + i) == 0 ? load_values(&digits[i]) : now, &digits[i]);
    }
  }
}

void Countdowns::drop_unused_digits() {
  for (; !digits_.empty(); digits_.pop_back()) {
    std::atomic<bool> is_used = false;
    loop_.run(classes_, [&](ClassId id, Workspace&) {
      const std::span<const ValueByte> digits = digits_.back()[id];
      if (!is_used && count_equal(digits, 0) < digits.size()) {
        is_used = true;
      }
    });
    if (is_used) {
      return;
    }
  }
}

}  // namespace bagh
