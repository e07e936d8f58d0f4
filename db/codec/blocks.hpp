// How the values of a class are cut into blocks, each of which is coded by itself.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

namespace bagh {

/// What a block holds.
enum class BlockKind : std::uint8_t { distances = 1, outcomes = 2 };

/// What a block's first byte tells.
struct BlockForm {
  BlockKind kind;
  int format;  ///< Of the database.

  /// Before draws had their kills there were three outcomes, so one bit told a different one.
  constexpr bool has_bit_literals() const { return kind == BlockKind::outcomes && format < 3; }
};

constexpr BlockKind block_kind(bool distances) {
  return distances ? BlockKind::distances : BlockKind::outcomes;
}

/// A block has 2^bits values; a class's last one may have fewer. Small blocks make quick probes,
/// and large ones a small database, which is what outcomes are for.
constexpr int block_bits(BlockKind kind) {
  return kind == BlockKind::distances ? 14 : 16;
}

constexpr std::uint32_t block_values(BlockKind kind) {
  return 1U << block_bits(kind);
}

constexpr std::uint32_t count_blocks(std::size_t class_size, BlockKind kind) {
  return static_cast<std::uint32_t>((class_size + block_values(kind) - 1) >> block_bits(kind));
}

template <typename Byte>
std::span<Byte> block_of(std::span<Byte> class_values, std::uint32_t block, BlockKind kind) {
  const std::span<Byte> rest = class_values.subspan(std::size_t{block} << block_bits(kind));
  return rest.first(std::min<std::size_t>(rest.size(), block_values(kind)));
}

}  // namespace bagh
