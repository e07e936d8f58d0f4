// The rows of one block of placement positions, and what is known of them before any value is read:
// which are neighbours, and how many kills each position has on offer.
#pragma once

#include <span>
#include <vector>

#include "db/pack/geometry.hpp"
#include "db/pack/lanes.hpp"

namespace bagh {

/// A byte for each position: by the number killed, from 0 to as many as there is room for, and then
/// by row.
using BlockOutcomes = std::vector<LaneBytes>;

class BlockRows {
 public:
  BlockRows(const PackGeometry& geometry, std::span<const Threat> threats, PointOrder order,
            std::uint32_t block);

  const PackGeometry& geometry() const { return geometry_; }
  std::size_t size() const { return rows_.size(); }

  /// A mask without its lane.
  std::uint32_t row(std::size_t i) const { return rows_[i]; }
  int goats(std::size_t i) const { return near_[i].goats; }
  const LaneBytes& hanging(std::size_t i) const { return hanging_[i]; }

  /// The lanes that are positions.
  std::span<const std::uint8_t> lanes(std::size_t i, int killed) const {
    return geometry_.lanes(goats(i), killed);
  }

  /// The rows of the block that have one goat fewer, the lowest bit's first. There are at most 8.
  std::span<const std::uint16_t> neighbours(std::size_t i) const {
    return std::span(neighbours_).subspan(near_[i].first, near_[i].count);
  }

 private:
  void find_neighbours(std::uint32_t first_rank);
  void count_hanging(std::span<const Threat> threats, PointOrder order);

  struct Neighbours {
    std::uint16_t first = 0;  ///< In `neighbours_`.
    std::uint8_t count = 0;
    std::uint8_t goats = 0;  ///< In the row itself.
  };

  const PackGeometry& geometry_;
  std::vector<std::uint32_t> rows_;
  std::vector<LaneBytes> hanging_;  ///< How many kills are on offer.
  std::vector<Neighbours> near_;
  std::vector<std::uint16_t> neighbours_;
};

}  // namespace bagh
