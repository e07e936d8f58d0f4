#include "db/codec/prediction.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>

namespace bagh {
namespace {

std::uint8_t find_alike_scalar(const ValueByte* values, std::size_t length, std::size_t distance,
                               std::span<const std::uint8_t> backs) {
  std::uint8_t best = backs.front();
  std::size_t most = 0;
  for (const std::uint8_t back : backs) {
    const std::size_t same = std::inner_product(values, values + length, values - back * distance,
                                                std::size_t{0}, std::plus(), std::equal_to());
    if (same > most) {
      most = same;
      best = back;
    }
  }
  return best;
}

Differences subtract_scalar(const ValueByte* values, const ValueByte* earlier, std::size_t length,
                            Differences to) {
  std::fill_n(to.mask, mask_bytes(length), 0);
  for (std::size_t i = 0; i < length; ++i) {
    if (values[i] != earlier[i]) {
      to.mask[i / 8] |= static_cast<std::uint8_t>(1U << (i % 8));
      *to.literals++ = values[i];
    }
  }
  return {to.mask + mask_bytes(length), to.literals};
}

Differences restore_scalar(ValueByte* values, const ValueByte* earlier, std::size_t length,
                           Differences from) {
  for (std::size_t i = 0; i < length; ++i) {
    values[i] = ((from.mask[i / 8] >> (i % 8)) & 1U) != 0 ? *from.literals++ : earlier[i];
  }
  return {from.mask + mask_bytes(length), from.literals};
}

constexpr ValueByte other_outcome(ValueByte earlier, bool second) {
  constexpr ValueByte tigers = win_byte(Side::tigers, 0);
  constexpr ValueByte draw = Scale::without_kills().last_draw();
  constexpr ValueByte goats = win_byte(Side::goats, 0);
  if (earlier == draw) {
    return second ? goats : tigers;
  }
  const ValueByte opposite = earlier == tigers ? goats : tigers;
  return second ? opposite : draw;
}

std::size_t count_ones_scalar(const std::uint8_t* mask, std::size_t bytes) {
  return std::transform_reduce(mask, mask + bytes, std::size_t{0}, std::plus(),
                               [](std::uint8_t byte) { return std::popcount(byte); });
}

}  // namespace

Differences restore_outcomes(ValueByte* values, const ValueByte* earlier, std::size_t length,
                             Differences from) {
  std::copy_n(earlier, length, values);
  for (std::size_t first = 0; first < length; first += 64) {
    const std::size_t bytes = mask_bytes(std::min<std::size_t>(length - first, 64));
    std::uint64_t mask = 0;
    for (std::size_t byte = 0; byte < bytes; ++byte) {
      mask |= std::uint64_t{*from.mask++} << (8 * byte);
    }
    for (; mask != 0; mask &= mask - 1) {
      ValueByte& value = values[first + std::countr_zero(mask)];
      value = other_outcome(value, *from.literals++ != 0);
    }
  }
  return from;
}

Predictor scalar_predictor() {
  return {find_alike_scalar, subtract_scalar, restore_scalar, count_ones_scalar};
}

}  // namespace bagh
