// The lanes of a row are worked on together, in the compilers' own vectors: unlike Highway's, they
// need no library.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "db/pack/geometry.hpp"

namespace bagh {

using LaneBytes = std::array<std::uint8_t, lanes_in_row>;
using Lanes = std::uint8_t __attribute__((vector_size(lanes_in_row)));

inline Lanes lanes_of(const LaneBytes& bytes) {
  return std::bit_cast<Lanes>(bytes);
}

inline LaneBytes bytes_in(Lanes lanes) {
  return std::bit_cast<LaneBytes>(lanes);
}

/// A comparison gives all ones, or -1, where it holds.
template <typename Comparison>
Lanes where(Comparison holds) {
  return std::bit_cast<Lanes>(holds);
}

/// For numbers below 128: every x86 has an instruction for signed bytes, and none for unsigned.
inline Lanes where_greater(Lanes a, Lanes b) {
  using Signed = std::int8_t __attribute__((vector_size(lanes_in_row)));
  return where(std::bit_cast<Signed>(a) > std::bit_cast<Signed>(b));
}

inline bool any_of(Lanes lanes) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
  return (halves[0] | halves[1]) != 0;
}

/// A bit for each lane, from lanes of all ones or none.
inline std::uint32_t bits_of(Lanes holds) {
  // Each lane keeps its own bit, and a product adds up eight of them in its highest byte.
  const auto gather = [](std::uint64_t eight) {
    return static_cast<std::uint32_t>(((eight & 0x8040201008040201U) * 0x0101010101010101U) >> 56U);
  };
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(holds);
  return gather(halves[0]) | (gather(halves[1]) << 8U);
}

inline Lanes at_most(Lanes lanes, int most) {
  const Lanes limit = Lanes{} + static_cast<std::uint8_t>(most);
  return lanes < limit ? lanes : limit;
}

}  // namespace bagh
