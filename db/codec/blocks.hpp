// How the values of a class are cut into blocks, each of which is packed by itself.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

namespace bagh {

/// What a block holds.
enum class Packing : std::uint8_t { distances = 1, outcomes = 2 };

/// What a block's first byte tells.
struct BlockForm {
  Packing packing;
  int format;  ///< Of the database.
};

constexpr Packing packing_for(bool distances) {
  return distances ? Packing::distances : Packing::outcomes;
}

/// A block has 2^bits values; a class's last one may have fewer. Small blocks make quick probes,
/// and large ones a small database, which is what outcomes are for.
constexpr int block_bits(Packing packing) {
  return packing == Packing::distances ? 14 : 16;
}

constexpr std::uint32_t block_values(Packing packing) {
  return 1U << block_bits(packing);
}

constexpr std::uint32_t count_blocks(std::size_t class_size, Packing packing) {
  return static_cast<std::uint32_t>((class_size + block_values(packing) - 1) >>
                                    block_bits(packing));
}

template <typename Byte>
std::span<Byte> block_of(std::span<Byte> class_values, std::uint32_t block, Packing packing) {
  const std::span<Byte> rest = class_values.subspan(std::size_t{block} << block_bits(packing));
  return rest.first(std::min<std::size_t>(rest.size(), block_values(packing)));
}

}  // namespace bagh
