#include "db/pack/sliding_block.hpp"

#include <bit>

namespace bagh {

SlidingBlock::Surroundings SlidingBlock::surroundings_of(std::size_t i) const {
  const GoatBits goats = shape_.goats_at(offset_ + static_cast<std::uint32_t>(i));
  const std::size_t columns =
      shape_.matrix(std::popcount(goats % (1U << shape_.row_points()))).columns;
  const auto before = [&](std::size_t steps) {
    return steps > 0 && steps <= i ? values_[i - steps] : pack_scale.last_draw();
  };
  const auto kills = std::ranges::count_if(threats_, [&](Threat threat) {
    return (goats & (threat.victim | threat.landing)) == threat.victim;
  });

  ContextId context = stage_;
  for (const std::size_t steps :
       {std::size_t{1}, std::size_t{2}, columns - 1, columns, columns + 1}) {
    context = 3 * context + trit_of(pack_scale.winner_of(before(steps)));
  }
  return {
      first_winner_context + 3 * context + std::min<ContextId>(static_cast<ContextId>(kills), 2),
      kills > 0, before(1), before(columns)};
}

}  // namespace bagh
