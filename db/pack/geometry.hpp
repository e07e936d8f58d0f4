// Where a position lies in a pack.
//
// While goats are placed, a class numbers its free points afresh, by how much they matter to the
// outcome. A set of goats is then a mask:
//
//     bit  ... 13 12 | 11 ... 5 4 | 3 2 1 0
//          the most  | the least  | the next four
//          <------ the row ------>|  the lane
//
// The rows with few enough goats are ranked in numeric order, and 256 of them make a block. So a
// position shares its block with most of those that differ from it by a goat of little account.
// The layers of the sliding slices follow, each in the order of the index (db/index/shape.hpp).
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "db/index/index.hpp"
#include "db/pack/contexts.hpp"
#include "db/probe/ledger.hpp"

namespace bagh {

inline constexpr int lane_bits = 4;
inline constexpr std::uint32_t lanes_in_row = 1U << lane_bits;
inline constexpr std::uint32_t rows_in_block = 256;
inline constexpr std::uint32_t values_in_sliding_block = 4096;

/// For each bit of `GoatBits`, the bit of a mask that it becomes.
using PointOrder = std::span<const std::uint8_t>;

inline std::uint32_t reordered(GoatBits goats, PointOrder order) {
  std::uint32_t mask = 0;
  for (const Point point : PointSet(goats)) {
    mask |= 1U << order[index_of(point)];
  }
  return mask;
}

/// The same for every class of a game.
class PackGeometry {
 public:
  /// The ledger is the pack's own, and says which layers there are.
  PackGeometry(const Game& game, const Ledger& ledger);

  const Contexts& contexts() const { return contexts_; }
  int free_points() const { return free_points_; }
  int kills() const { return kills_; }

  /// On the board while one is still in the shed.
  int most_goats(int killed) const { return goats_ - 1 - killed; }

  std::uint32_t rows() const { return rows_; }
  std::uint32_t rank_of(std::uint32_t row) const;
  std::uint32_t row_at(std::uint32_t rank) const;
  std::uint32_t row_after(std::uint32_t row) const;

  /// The lanes that are positions, in a row with so many goats.
  std::span<const std::uint8_t> lanes(int row_goats, int killed) const {
    return lanes_[std::clamp(most_goats(killed) - row_goats + 1, 0, lane_bits + 1)];
  }

  /// No row of the block has fewer goats.
  int fewest_goats_in(std::uint32_t block) const;

  std::uint32_t placement_blocks() const { return (rows_ + rows_in_block - 1) / rows_in_block; }
  std::uint32_t first_block_of(Slice sliding) const { return first_blocks_.at(sliding); }
  Slice slice_in(std::uint32_t sliding_block) const;
  std::uint32_t blocks() const { return blocks_; }

 private:
  Contexts contexts_;
  int free_points_;
  int goats_;
  int kills_;
  /// How many masks of [n] bits have fewer than [k] of them set.
  std::array<std::array<std::uint32_t, max_points + 1>, max_points> masks_{};
  std::uint32_t rows_;
  std::array<std::vector<std::uint8_t>, lane_bits + 2>
      lanes_;  ///< Those with fewer than [k] goats.
  std::map<Slice, std::uint32_t> first_blocks_;
  std::uint32_t blocks_;
};

/// A jump that a class's tigers can make if there is a goat on one point and none on another.
struct Threat {
  GoatBits victim;
  GoatBits landing;
};

std::vector<Threat> threats_in(const Index& index, ClassId id);

}  // namespace bagh
