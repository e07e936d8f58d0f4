#include "db/pack/geometry.hpp"

#include <algorithm>
#include <bit>

namespace bagh {

PackGeometry::PackGeometry(const Game& game, const Ledger& ledger)
    : contexts_(ledger.has_kills() ? contexts_with_kills : contexts_without_kills),
      free_points_(game.board().size() - game.tigers()),
      goats_(game.goats()),
      kills_(game.captures_to_win()) {
  for (int bits = 0; bits < max_points; ++bits) {
    for (int set = 0; set < max_points; ++set) {
      masks_[bits][set + 1] = masks_[bits][set] + choose(bits, set);
    }
  }
  rows_ = masks_[std::max(free_points_ - lane_bits, 0)][goats_];

  for (std::uint8_t lane = 0; lane < 1U << std::min(free_points_, lane_bits); ++lane) {
    for (auto bound = static_cast<std::size_t>(std::popcount(lane)) + 1; bound < lanes_.size();
         ++bound) {
      lanes_[bound].push_back(lane);
    }
  }

  blocks_ = placement_blocks();
  for (const auto& [slice, summary] : ledger.slices) {
    if (slice.to_move == Side::tigers && is_sliding(game, slice)) {
      first_blocks_[slice] = blocks_;
      blocks_ += (choose(free_points_, slice.goats) + values_in_sliding_block - 1) /
                 values_in_sliding_block;
    }
  }
}

Slice PackGeometry::slice_in(std::uint32_t sliding_block) const {
  return std::ranges::find_if(first_blocks_.rbegin(), first_blocks_.rend(),
                              [&](const auto& first) { return first.second <= sliding_block; })
      ->first;
}

int PackGeometry::fewest_goats_in(std::uint32_t block) const {
  const std::uint32_t first = row_at(block * rows_in_block);
  const std::uint32_t last = row_at(std::min((block + 1) * rows_in_block, rows_) - 1);
  return std::popcount(first >> std::bit_width(first ^ last));
}

// Each set bit, from the top, passes the rows that have the same bits above it and not that one.
std::uint32_t PackGeometry::rank_of(std::uint32_t row) const {
  std::uint32_t rank = 0;
  for (int bound = goats_; row != 0; --bound) {
    const int top = 31 - std::countl_zero(row);
    rank += masks_[top][bound];
    row ^= 1U << top;
  }
  return rank;
}

std::uint32_t PackGeometry::row_at(std::uint32_t rank) const {
  std::uint32_t row = 0;
  int bound = goats_;
  for (int bit = free_points_ - lane_bits - 1; bit >= 0; --bit) {
    if (rank >= masks_[bit][bound]) {
      rank -= masks_[bit][bound--];
      row |= 1U << bit;
    }
  }
  return row;
}

std::uint32_t PackGeometry::row_after(std::uint32_t row) const {
  for (++row; std::popcount(row) >= goats_ && row != 0;) {
    row += row & (~row + 1);
  }
  return row;
}

std::vector<Threat> threats_in(const Index& index, ClassId id) {
  const PointSet tigers = index.tigers(id);
  const Frame frame = index.frame(id);
  std::vector<Threat> threats;
  for (const Point tiger : tigers) {
    for (const Jump jump : index.game().board().jumps(tiger)) {
      if (!tigers.contains(jump.over) && !tigers.contains(jump.to)) {
        threats.push_back(
            {frame.bits_of(PointSet::of(jump.over)), frame.bits_of(PointSet::of(jump.to))});
      }
    }
  }
  return threats;
}

}  // namespace bagh
