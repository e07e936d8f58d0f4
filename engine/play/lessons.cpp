#include "engine/play/lessons.hpp"

#include "engine/rules/moves.hpp"

namespace bagh {

Lesson placing_lesson(const Game& game) {
  const std::vector<Move> moves = legal_moves(game, game.start());
  return {after(game, game.start(), moves[moves.size() / 2]), {moves[moves.size() * 3 / 4]}};
}

Lesson stepping_lesson(const Game& game) {
  Position position = game.start();
  position.to_move = Side::tigers;
  return {position, legal_moves(game, position)};
}

Lesson killing_lesson(const Game& game) {
  Position position = game.start();
  const PointSet tigers = position.tigers;
  for (const Point tiger : tigers) {
    for (const Jump jump : game.board().jumps(tiger)) {
      if (!tigers.contains(jump.over) && !tigers.contains(jump.to)) {
        position.goats = PointSet::of(jump.over);
        return {position, {Move::kill(tiger, jump.to, jump.over)}};
      }
    }
  }
  return {position};
}

Lesson trapping_lesson(const Game& game) {
  Position position = game.start();
  for (const Point tiger : position.tigers) {
    position.goats = position.goats | (game.board().steps(tiger) - position.tigers);
    for (const Jump jump : game.board().jumps(tiger)) {
      if (!position.tigers.contains(jump.over) && !position.tigers.contains(jump.to)) {
        position.goats = position.goats.with(jump.to);
      }
    }
  }
  return {position};
}

}  // namespace bagh
