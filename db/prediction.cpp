#include "db/prediction.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace bagh {
namespace {

std::uint32_t find_alike_scalar(const ValueByte* values, std::size_t length, std::size_t distance,
                                std::uint32_t candidates) {
  std::uint32_t best = 1;
  std::size_t most = 0;
  for (std::uint32_t back = 1; back <= candidates; ++back) {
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

}  // namespace

Predictor scalar_predictor() {
  return {find_alike_scalar, subtract_scalar, restore_scalar};
}

}  // namespace bagh
