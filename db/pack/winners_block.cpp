#include "db/pack/winners_block.hpp"

#include <array>
#include <span>

#include "db/pack/contexts.hpp"

namespace bagh {
namespace {

/// Appends a digit in base 4.
Lanes up_to_three(Lanes number, Lanes count) {
  return 4 * number + at_most(count, 3);
}

/// `winners` has those of the earlier rows, each as its `trit_of`.
std::array<ContextId, lanes_in_row> winners_contexts(const BlockRows& rows,
                                                     const BlockOutcomes& winners, int killed,
                                                     std::size_t i) {
  const LaneBytes* const known = &winners[killed * rows.size()];
  const std::span<const std::uint16_t> neighbours = rows.neighbours(i);
  const Lanes hanging = lanes_of(rows.hanging(i));

  // Each outcome is counted among the neighbours with as many kills on offer. The others bound it:
  // more kills on offer seldom help the goats.
  Lanes tigers{};
  Lanes draws{};
  Lanes goats{};
  Lanes held_against_more{};
  Lanes lost_against_fewer{};
  for (const std::uint16_t neighbour : neighbours) {
    const Lanes outcome = lanes_of(known[neighbour]);
    const Lanes there = lanes_of(rows.hanging(neighbour));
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

  const auto nearest_of = [&](std::span<const std::uint16_t> near, std::size_t rank) {
    return rank < near.size() ? lanes_of(known[near[rank]]) : Lanes{};
  };
  const Lanes both =
      neighbours.size() > 1 ? nearest_of(rows.neighbours(neighbours[0]), 0) : Lanes{};
  const Lanes changed =
      where(lanes_of(rows.hanging(neighbours.empty() ? i : neighbours[0])) != hanging);
  const Lanes nearest = up_to_three(
      ((nearest_of(neighbours, 0) * 3 + nearest_of(neighbours, 1)) * 3 + both) * 2 - changed,
      hanging);

  const LaneBytes earlier = killed > 0 ? winners[(killed - 1) * rows.size() + i] : LaneBytes{};
  const LaneBytes high = bytes_in(nearest);
  const LaneBytes low = bytes_in(counted);
  const ContextId stage = stage_of(rows.geometry().kills(), killed);
  std::array<ContextId, lanes_in_row> contexts{};
  for (std::uint32_t lane = 0; lane < lanes_in_row; ++lane) {
    contexts[lane] = ((stage * 3 + earlier[lane]) * 216 + high[lane]) * 256 + low[lane];
  }
  return contexts;
}

}  // namespace

void decode_winners(const BlockRows& rows, BlockOutcomes& outcomes, RangeDecoder& decoder) {
  const auto parts = static_cast<int>(outcomes.size() / rows.size());
  for (int killed = 0; killed < parts; ++killed) {
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const std::array<ContextId, lanes_in_row> contexts =
          winners_contexts(rows, outcomes, killed, i);
      LaneBytes row{};
      for (const std::uint8_t lane : rows.lanes(i, killed)) {
        row[lane] = decoder.code(contexts[lane], 0);
      }
      outcomes[killed * rows.size() + i] = row;
    }
  }
  for (LaneBytes& row : outcomes) {
    const Lanes winners = lanes_of(row);
    row = bytes_in((where(winners == trit_of(Winner::draw)) & Scale::without_kills().last_draw()) |
                   (where(winners == trit_of(Winner::goats)) & win_byte(Side::goats, 0)));
  }
}

}  // namespace bagh
