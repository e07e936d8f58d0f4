#include "solver/steps/class_moves.hpp"

namespace bagh {

std::vector<ClassMove> class_moves(const Index& index, ClassId id, Side mover) {
  const Board& board = index.game().board();
  const PointSet tigers = index.tigers(id);
  const PointSet free = index.free_points(id);
  const Piles& piles = index.piles(id);
  std::vector<ClassMove> moves;
  const auto add = [&](Move move) {
    const bool by_tiger = mover == Side::tigers;
    const Point lifted = by_tiger ? move.victim : move.from;
    const bool lowers_pile = lifted != no_point && piles.points().contains(lifted);
    const Piles after = lowers_pile ? piles.lowered(lifted) : piles;
    const PointSet last_of_pile = piles.points() - after.points();
    moves.push_back(
        {move, index.frame(by_tiger ? tigers.without(move.from).with(move.to) : tigers, after),
         lowers_pile, by_tiger ? last_of_pile : last_of_pile.with(move.to)});
  };
  for (const Point from : mover == Side::tigers ? tigers : piles.points()) {
    for (const Point to : board.steps(from) & free) {
      add(Move::step(from, to));
    }
    for (const Jump jump : board.jumps(from)) {
      if (mover == Side::tigers && !tigers.contains(jump.over) && free.contains(jump.to)) {
        add(Move::kill(from, jump.to, jump.over));
      }
    }
  }
  return moves;
}

}  // namespace bagh
