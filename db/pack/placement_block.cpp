#include "db/pack/placement_block.hpp"

#include <algorithm>
#include <bit>

namespace bagh {
namespace {

// The lanes of a row are worked on together, in the compilers' own vectors: unlike Highway's, they
// need no library. A comparison gives all ones, or -1, where it holds.
using Lanes = std::uint8_t __attribute__((vector_size(lanes_in_row)));

template <typename Comparison>
Lanes where(Comparison holds) {
  return std::bit_cast<Lanes>(holds);
}

/// Appends a digit in base 4.
Lanes up_to_three(Lanes number, Lanes count) {
  return 4 * number + ((where(count > 3) | count) & 3);
}

}  // namespace

PlacementBlock::PlacementBlock(const PackGeometry& geometry, std::span<const Threat> threats,
                               PointOrder order, std::uint32_t block, int most_killed)
    : geometry_(geometry), most_killed_(most_killed) {
  const std::uint32_t first = block * rows_in_block;
  rows_.resize(std::min(rows_in_block, geometry.rows() - first));
  rows_[0] = geometry.row_at(first);
  for (std::size_t i = 1; i < rows_.size(); ++i) {
    rows_[i] = geometry.row_after(rows_[i - 1]);
  }
  outcomes_.resize((most_killed + 1) * rows_.size());
  find_neighbours(first);
  count_hanging(threats, order);
}

void PlacementBlock::find_neighbours(std::uint32_t first_rank) {
  const bool has_gaps = rows_.back() - rows_.front() >= rows_.size();
  const auto place_of = [&](std::uint32_t row) {
    return static_cast<std::uint16_t>(has_gaps ? geometry_.rank_of(row) - first_rank
                                               : row - rows_.front());
  };
  near_.reserve(rows_.size());
  neighbours_.reserve(5 * rows_.size());
  for (const std::uint32_t row : rows_) {
    Neighbours near{static_cast<std::uint16_t>(neighbours_.size())};
    for (const Point goat : PointSet(row)) {
      ++near.goats;
      if (const std::uint32_t fewer = PointSet(row).without(goat).bits(); fewer >= rows_.front()) {
        neighbours_.push_back(place_of(fewer));
        ++near.count;
      }
    }
    const std::uint32_t without_one = row & (row - 1);
    if (const std::uint32_t without_two = without_one & (without_one - 1);
        near.count >= 2 && without_two >= rows_.front()) {
      near.without_two = place_of(without_two);
    }
    near_.push_back(near);
  }
}

void PlacementBlock::count_hanging(std::span<const Threat> threats, PointOrder order) {
  hanging_.resize(rows_.size());
  for (const Threat& threat : threats) {
    const std::uint32_t victim = reordered(threat.victim, order);
    const std::uint32_t both = victim | reordered(threat.landing, order);
    Row open{};
    for (std::uint32_t lane = 0; lane < lanes_in_row; ++lane) {
      open[lane] = (lane & both) == victim % lanes_in_row ? 1 : 0;
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const std::uint8_t in_row = (rows_[i] & (both >> lane_bits)) == victim >> lane_bits ? 1 : 0;
      hanging_[i] = std::bit_cast<Row>(std::bit_cast<Lanes>(hanging_[i]) +
                                       (std::bit_cast<Lanes>(open) & in_row));
    }
  }
}

std::array<ContextId, lanes_in_row> PlacementBlock::contexts_of(int killed, std::size_t i) const {
  const Row* const known = &outcomes_[killed * rows_.size()];
  const Neighbours near = near_[i];
  const std::span<const std::uint16_t> neighbours =
      std::span(neighbours_).subspan(near.first, near.count);
  const auto hanging = std::bit_cast<Lanes>(hanging_[i]);

  // Each outcome is counted among the neighbours with as many kills on offer. The others bound it:
  // more kills on offer seldom help the goats.
  Lanes tigers{};
  Lanes draws{};
  Lanes goats{};
  Lanes held_against_more{};
  Lanes lost_against_fewer{};
  for (const std::uint16_t neighbour : neighbours) {
    const auto outcome = std::bit_cast<Lanes>(known[neighbour]);
    const auto there = std::bit_cast<Lanes>(hanging_[neighbour]);
    const Lanes lost = where(outcome == 0);
    const Lanes alike = where(there == hanging);
    tigers -= alike & lost;
    draws -= alike & where(outcome == 1);
    goats -= alike & where(outcome == 2);
    held_against_more |= where(there > hanging) & ~lost;
    lost_against_fewer |= where(there < hanging) & lost;
  }
  const Lanes bounds = (held_against_more & 2) | (lost_against_fewer & 1);
  const Lanes counted = up_to_three(up_to_three(up_to_three(bounds, tigers), draws), goats);

  const Row absent{};
  const auto first = std::bit_cast<Lanes>(near.count > 0 ? known[neighbours[0]] : absent);
  const auto second = std::bit_cast<Lanes>(near.count > 1 ? known[neighbours[1]] : absent);
  const auto both = std::bit_cast<Lanes>(near.without_two >= 0 ? known[near.without_two] : absent);
  const Lanes changed =
      where(std::bit_cast<Lanes>(hanging_[near.count > 0 ? neighbours[0] : i]) != hanging);
  const Lanes nearest = up_to_three(((first * 3 + second) * 3 + both) * 2 - changed, hanging);

  const Row& earlier = killed > 0 ? outcomes_[(killed - 1) * rows_.size() + i] : absent;
  const auto high = std::bit_cast<Row>(nearest);
  const auto low = std::bit_cast<Row>(counted);
  const ContextId stage = stage_of(geometry_.kills(), killed);
  std::array<ContextId, lanes_in_row> contexts{};
  for (std::uint32_t lane = 0; lane < lanes_in_row; ++lane) {
    contexts[lane] = ((stage * 3 + earlier[lane]) * 216 + high[lane]) * 256 + low[lane];
  }
  return contexts;
}

}  // namespace bagh
