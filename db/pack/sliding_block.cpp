#include "db/pack/sliding_block.hpp"

namespace bagh {

SlidingBlock::Surroundings SlidingBlock::surroundings_of(std::size_t i) const {
  const GoatBits goats = shape_.goats_at(offset_ + static_cast<std::uint32_t>(i));
  const std::size_t columns =
      shape_.matrix(SmallSubsets::table().size(goats % (1U << shape_.row_points()))).columns;
  const auto before = [&](std::size_t steps) {
    return steps > 0 && steps <= i ? values_[i - steps] : contexts_.scale.last_draw();
  };
  const auto kills = std::ranges::count_if(threats_, [&](Threat threat) {
    return (goats & (threat.victim | threat.landing)) == threat.victim;
  });

  ContextId context = group_;
  for (const std::size_t steps :
       {std::size_t{1}, std::size_t{2}, columns - 1, columns, columns + 1}) {
    context = 3 * context + trit_of(contexts_.scale.winner_of(before(steps)));
  }
  return {
      contexts_.first_winner + 3 * context + std::min<ContextId>(static_cast<ContextId>(kills), 2),
      kills > 0, before(1), before(columns)};
}

ValueByte SlidingBlock::with_figure(Winner winner, int figure) const {
  if (winner == Winner::draw) {
    return kills_byte(std::min(figure, kills_ - 1));
  }
  const Scale scale = contexts_.scale;
  const Side side = winner == Winner::tigers ? Side::tigers : Side::goats;
  return win_byte(side, std::min(figure, scale.most_moves(side) + (scale.has_kills() ? 1 : 0)));
}

}  // namespace bagh
