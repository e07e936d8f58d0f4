// The outcomes of one block of placement positions, the tigers to move, for each number killed.
//
// They are coded by ascending kills, rows and lanes. What best predicts an outcome is then known:
// the same goats with one kill fewer, and the same kills with one goat fewer.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "db/pack/contexts.hpp"
#include "db/pack/geometry.hpp"

namespace bagh {

class PlacementBlock {
 public:
  using Row = std::array<Trit, lanes_in_row>;

  /// With room for the outcomes of 0 to `most_killed` kills, all 0 for now.
  PlacementBlock(const PackGeometry& geometry, std::span<const Threat> threats, PointOrder order,
                 std::uint32_t block, int most_killed);

  /// Each is a mask without its lane.
  std::span<const std::uint32_t> rows() const { return rows_; }
  std::span<Row> outcomes(int killed) {
    return std::span(outcomes_).subspan(killed * rows_.size(), rows_.size());
  }

  /// Passes each outcome through the coder (range_coder.hpp), and keeps what it returns.
  template <typename Coder>
  void code(Coder& coder) {
    for (int killed = 0; killed <= most_killed_; ++killed) {
      for (std::size_t i = 0; i < rows_.size(); ++i) {
        const std::array<ContextId, lanes_in_row> contexts = contexts_of(killed, i);
        Row row = outcomes(killed)[i];
        for (const std::uint8_t lane : geometry_.lanes(near_[i].goats, killed)) {
          row[lane] = coder.code(contexts[lane], row[lane]);
        }
        outcomes(killed)[i] = row;
      }
    }
  }

 private:
  void find_neighbours(std::uint32_t first_rank);
  void count_hanging(std::span<const Threat> threats, PointOrder order);
  std::array<ContextId, lanes_in_row> contexts_of(int killed, std::size_t i) const;

  const PackGeometry& geometry_;
  int most_killed_;
  std::vector<std::uint32_t> rows_;
  std::vector<Row> outcomes_;
  std::vector<Row> hanging_;  ///< How many kills are on offer.

  /// The rows of the block that have one goat fewer than a row, the lowest bit's first.
  struct Neighbours {
    std::uint16_t first = 0;  ///< In `neighbours_`.
    std::uint8_t count = 0;
    std::uint8_t goats = 0;  ///< In the row itself.
    int without_two = -1;    ///< The row without its two lowest goats, if it is in the block.
  };
  std::vector<Neighbours> near_;
  std::vector<std::uint16_t> neighbours_;
};

}  // namespace bagh
