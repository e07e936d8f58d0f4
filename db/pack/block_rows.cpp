#include "db/pack/block_rows.hpp"

#include <algorithm>
#include <bit>

namespace bagh {

BlockRows::BlockRows(const PackGeometry& geometry, std::span<const Threat> threats,
                     PointOrder order, std::uint32_t block)
    : geometry_(geometry) {
  const std::uint32_t first = block * rows_in_block;
  rows_.resize(std::min(rows_in_block, geometry.rows() - first));
  rows_[0] = geometry.row_at(first);
  for (std::size_t i = 1; i < rows_.size(); ++i) {
    rows_[i] = geometry.row_after(rows_[i - 1]);
  }
  find_neighbours(first);
  count_hanging(threats, order);
}

void BlockRows::find_neighbours(std::uint32_t first_rank) {
  const std::uint32_t front = rows_.front();
  const bool has_gaps = rows_.back() - front >= rows_.size();
  const SmallSubsets& subsets = SmallSubsets::table();
  near_.reserve(rows_.size());
  neighbours_.reserve(5 * rows_.size());
  for (const std::uint32_t row : rows_) {
    Neighbours near{static_cast<std::uint16_t>(neighbours_.size())};
    near.goats = static_cast<std::uint8_t>(subsets.size(row % (1U << SmallSubsets::max_bits)) +
                                           subsets.size(row >> SmallSubsets::max_bits));
    for (const Point goat : PointSet(row)) {
      const std::uint32_t fewer = PointSet(row).without(goat).bits();
      if (fewer < front) {
        break;
      }
      neighbours_.push_back(static_cast<std::uint16_t>(
          has_gaps ? geometry_.rank_of(fewer) - first_rank : fewer - front));
      ++near.count;
    }
    near_.push_back(near);
  }
}

void BlockRows::count_hanging(std::span<const Threat> threats, PointOrder order) {
  // The rows agree in their high bits, and those alone settle most threats.
  const std::uint32_t varied =
      PointSet::first(static_cast<int>(std::bit_width(rows_.front() ^ rows_.back()))).bits();
  Lanes in_every_row{};
  hanging_.resize(rows_.size());
  for (const Threat& threat : threats) {
    const std::uint32_t victim = reordered(threat.victim, order);
    const std::uint32_t both = victim | reordered(threat.landing, order);
    const auto differences = [&](std::uint32_t row) {
      return (row & (both >> lane_bits)) ^ (victim >> lane_bits);
    };
    if ((differences(rows_.front()) & ~varied) != 0) {
      continue;
    }
    LaneBytes open{};
    for (std::uint32_t lane = 0; lane < lanes_in_row; ++lane) {
      open[lane] = (lane & both) == victim % lanes_in_row ? 1 : 0;
    }
    if (((both >> lane_bits) & varied) == 0) {
      in_every_row += lanes_of(open);
      continue;
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (differences(rows_[i]) == 0) {
        hanging_[i] = bytes_in(lanes_of(hanging_[i]) + lanes_of(open));
      }
    }
  }
  for (LaneBytes& row : hanging_) {
    row = bytes_in(lanes_of(row) + in_every_row);
  }
}

}  // namespace bagh
