#include "solver/sliding/changes.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace bagh {

std::size_t count_equal(std::span<const ValueByte> values, ValueByte value) {
  // Sums that fit a byte vectorise several times better than wide ones.
  constexpr std::size_t run = 240;
  std::size_t count = 0;
  for (; values.size() >= run; values = values.subspan(run)) {
    std::uint8_t sum = 0;
    for (const ValueByte each : values.first<run>()) {
      sum = static_cast<std::uint8_t>(sum + (each == value ? 1 : 0));
    }
    count += sum;
  }
  return count + static_cast<std::size_t>(std::ranges::count(values, value));
}

std::size_t fold_cost(const Shape& shape) {
  std::size_t cost = shape.size();
  for (const Matrix& matrix : shape.matrices()) {
    cost += std::size_t{64} * matrix.rows;
  }
  return cost;
}

Changes list_changes(const Shape& shape, std::span<ValueByte> was, const ValueByte* now) {
  std::size_t left = was.size() - count_equal(was, 0);
  if (left >= too_many_to_list(shape)) {
    return {.unlisted = left};
  }
  Changes changes;
  std::uint64_t eight = 0;
  std::fill_n(was.data() + was.size(), sizeof eight, 0);
  for (std::uint32_t first = 0; left > 0; first += sizeof eight) {
    for (std::memcpy(&eight, &was[first], sizeof eight); eight != 0; --left) {
      const int place = std::countr_zero(eight) / 8;
      eight &= ~(std::uint64_t{0xFF} << (8 * place));
      const std::uint32_t at = first + place;
      (now[at] < was[at] ? changes.falls : changes.rises)
          .push_back({shape.goats_at(at), was[at], now[at]});
    }
  }
  return changes;
}

}  // namespace bagh
