#include "engine/rules/game.hpp"

#include <utility>

#include "io/errors.hpp"

namespace bagh {

Game::Game(std::string name, std::shared_ptr<const Board> board, const Rules& rules,
           std::string file)
    : name_(std::move(name)), board_(std::move(board)), rules_(rules), file_(std::move(file)) {
  if (tigers() < 1 || goats() < 1) {
    throw InputError({"no-pieces", "a game needs at least one tiger and one goat"});
  }
  if (goats() > board_->size() - tigers()) {
    throw InputError(
        {"too-many-pieces",
         "there are more pieces than points: {tigers:tiger} and {goats:goat} on {points:point}"},
        tigers(), goats(), board_->size());
  }
  if (captures_to_win() < 1 || captures_to_win() > goats()) {
    throw InputError({"captures-out-of-range",
                      "the captures to win must be from 1 to the {goats:goat}, not {captures}"},
                     goats(), captures_to_win());
  }
  if (opening_goats() < 1 || opening_goats() > goats()) {
    throw InputError({"opening-out-of-range",
                      "the opening goats must be from 1 to the {goats:goat}, not {opening}"},
                     goats(), opening_goats());
  }
}

Game Game::with(const RuleChanges& changes) const {
  return {name_, board_, with_changes(rules_, changes), file_};
}

bool Game::operator==(const Game& other) const {
  return name_ == other.name_ && rules_ == other.rules_ &&
         (board_ == other.board_ || *board_ == *other.board_);
}

}  // namespace bagh
