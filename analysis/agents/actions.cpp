#include "analysis/agents/actions.hpp"

#include "analysis/explorer/explorer.hpp"
#include "io/errors.hpp"

namespace bagh {

Actions::Actions(const Board& board) {
  for (const Point to : board.points()) {
    moves_.push_back(Move::placement(to));
  }
  for (const Point from : board.points()) {
    for (const Point to : board.steps(from)) {
      moves_.push_back(Move::step(from, to));
    }
  }
  for (const Point from : board.points()) {
    for (const Point to : board.points()) {
      if (const Point victim = board.jumped_point(from, to); victim != no_point) {
        moves_.push_back(Move::kill(from, to, victim));
      }
    }
  }
  for (std::int16_t number = 0; const Move move : moves_) {
    numbers_[row_of(move)][index_of(move.to)] = number++;
  }
}

Move Actions::move(std::int64_t number) const {
  if (number < 0 || number >= std::ssize(moves_)) {
    throw InputError({"no-such-action", "an action is from 0 to {last}, not {number}"}, size() - 1,
                     number);
  }
  return moves_[number];
}

std::vector<Symmetry> symmetries_for_training(const Game& game) {
  // Until the opening goats are down, the tigers can stand only where they start.
  return game.opening_goats() > 1 ? symmetries_of(game) : game.symmetries();
}

}  // namespace bagh
