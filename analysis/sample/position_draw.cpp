#include "analysis/sample/position_draw.hpp"

#include <algorithm>
#include <iterator>

#include "analysis/explorer/explorer.hpp"
#include "db/index/index.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

PointSet draw_points(PointSet from, int count, std::mt19937_64& random) {
  PointSet drawn;
  while (drawn.size() < count) {
    const PointSet left = from - drawn;
    drawn = drawn.with(*std::next(left.begin(), static_cast<int>(random() % left.size())));
  }
  return drawn;
}

}  // namespace

PositionDraw::PositionDraw(const Game& game, const Pattern& pattern, std::span<const Slice> slices)
    : pattern_(pattern), symmetries_(game.symmetries()), start_symmetries_(symmetries_of(game)) {
  const std::vector<Piles> heights = all_heights(game);
  for (const Slice slice : slices) {
    for (const Piles& piles : heights) {
      if (piles.above() == stacked_of(game, slice) && (piles.points() & pattern.tigers).empty()) {
        add(game, slice, piles);
      }
    }
  }
}

void PositionDraw::add(const Game& game, Slice slice, const Piles& piles) {
  Position fixed{pattern_.tigers,      pattern_.goats | piles.points(), slice.to_move,
                 shed_of(game, slice), killed_of(game, slice),          piles};
  const bool in_opening = opening_goats_left(game, fixed) > 0;
  if (in_opening) {
    fixed.tigers = game.tiger_starts();
  }
  const PointSet free = game.board().points() - fixed.occupied() - pattern_.empty;
  const int tigers = game.tigers() - fixed.tigers.size();
  const int goats = slice.goats - fixed.goats.size();
  if (pattern_.matches(fixed) && tigers >= 0 && goats >= 0 && tigers + goats <= free.size()) {
    const std::uint64_t size =
        std::uint64_t{choose(free.size(), tigers)} * choose(free.size() - tigers, goats);
    parts_.push_back(
        {fixed, free, tigers, goats, in_opening, (empty() ? 0 : parts_.back().end) + size});
  }
}

Position PositionDraw::next(std::mt19937_64& random) const {
  while (true) {
    const Part& part =
        *std::ranges::upper_bound(parts_, random() % parts_.back().end, {}, &Part::end);
    const PointSet tigers = draw_points(part.free, part.tigers, random);
    Position position = part.fixed;
    position.tigers = position.tigers | tigers;
    position.goats = position.goats | draw_points(part.free - tigers, part.goats, random);
    // A set with n matching images comes up n times as often as a set with one.
    if (random() % matching_images(position, part.in_opening) == 0) {
      return position;
    }
  }
}

int PositionDraw::matching_images(const Position& position, bool in_opening) const {
  // Each image is reached by as many symmetries as leave the position as it is.
  int matching = 0;
  int fixing = 0;
  for (const Symmetry& symmetry : in_opening ? start_symmetries_ : symmetries_) {
    const Position image = symmetry(position);
    matching += pattern_.matches(image) ? 1 : 0;
    fixing += image == position ? 1 : 0;
  }
  return std::max(matching / std::max(fixing, 1), 1);
}

}  // namespace bagh
