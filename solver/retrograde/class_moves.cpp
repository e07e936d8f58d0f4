#include "solver/retrograde/class_moves.hpp"

namespace bagh {

std::vector<ClassMove> class_moves(const Index& index, ClassId id) {
  const Board& board = index.game().board();
  const PointSet tigers = index.tigers(id);
  std::vector<ClassMove> moves;
  const auto add = [&](Move move) {
    moves.push_back({move, index.frame(tigers.without(move.from).with(move.to))});
  };
  for (const Point from : tigers) {
    for (const Point to : board.steps(from) - tigers) {
      add(Move::step(from, to));
    }
    for (const Jump jump : board.jumps(from)) {
      if (!tigers.contains(jump.over) && !tigers.contains(jump.to)) {
        add(Move::kill(from, jump.to, jump.over));
      }
    }
  }
  return moves;
}

}  // namespace bagh
