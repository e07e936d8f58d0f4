#include "engine/play/lessons.hpp"

#include <algorithm>

#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

/// Goats that start on the board would hide the point of a lesson.
Position tigers_alone(const Game& game) {
  return {game.tiger_starts(), PointSet(), Side::goats, game.goats()};
}

}  // namespace

Lesson placing_lesson(const Game& game) {
  Position position = game.start();
  position.to_move = Side::goats;
  std::vector<Move> moves = legal_moves(game, position);
  if (moves.empty()) {
    return {position};
  }
  if (position.shed > 0) {
    return {after(game, position, moves[moves.size() / 2]), {moves[moves.size() * 3 / 4]}};
  }
  const Point from =
      std::ranges::max(moves, {}, [&](Move move) { return position.height(move.from); }).from;
  std::erase_if(moves, [&](Move move) { return move.from != from; });
  return {position, moves};
}

Lesson stepping_lesson(const Game& game) {
  Position position = tigers_alone(game);
  position.to_move = Side::tigers;
  return {position, legal_moves(game, position)};
}

Lesson killing_lesson(const Game& game) {
  Position position = tigers_alone(game);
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
  Position position = tigers_alone(game);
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
