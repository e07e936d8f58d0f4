#include "db/codec/fixed_codes.hpp"

#include <bit>
#include <utility>

namespace bagh {

FixedCodes& FixedCodes::of_any_byte() {
  static FixedCodes codes(true);
  return codes;
}

FixedCodes& FixedCodes::of_nonzero_bytes() {
  static FixedCodes codes(false);
  return codes;
}

std::size_t FixedCodes::density_for(std::size_t ones, std::size_t bytes) {
  const auto expected = [&](std::size_t density) { return code(density).ones_in_256_bytes; };
  std::size_t density = 0;
  while (density + 1 < densities &&
         (expected(density) + expected(density + 1)) * bytes < 512 * ones) {
    ++density;
  }
  return density;
}

const FixedCodes::Code& FixedCodes::code(std::size_t density) {
  std::call_once(made_[density], [&] { codes_[density] = std::make_unique<Code>(make(density)); });
  return *codes_[density];
}

// About (2 * density + 1) / 32 of the bits are 1, and they come in clusters: each bit is drawn from
// an urn, to which six more of its kind are then added.
FixedCodes::Code FixedCodes::make(std::size_t density) const {
  std::array<std::uint64_t, 256> weights{};
  std::uint64_t total = 0;
  std::uint64_t ones = 0;
  for (std::size_t byte = has_zero_ ? 0 : 1; byte < weights.size(); ++byte) {
    std::array<std::uint64_t, 2> urn{31 - 2 * density, 2 * density + 1};
    weights[byte] = 1;
    for (std::size_t bit = 0; bit < 8; ++bit) {
      weights[byte] *= std::exchange(urn[(byte >> bit) & 1U], urn[(byte >> bit) & 1U] + 6);
    }
    total += weights[byte];
    ones += weights[byte] * std::popcount(byte);
  }
  const CodeLengths lengths = code_lengths(weights);
  return {CodeWriter(lengths), CodeReader(lengths), 256 * ones / total};
}

}  // namespace bagh
