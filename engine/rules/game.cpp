#include "engine/rules/game.hpp"

#include <utility>

#include <fmt/format.h>

#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {

Game::Game(std::string name, std::shared_ptr<const Board> board, PointSet tiger_starts,
           Numbers numbers, std::string file)
    : name_(std::move(name)),
      board_(std::move(board)),
      tiger_starts_(tiger_starts),
      numbers_(numbers),
      file_(std::move(file)) {
  if (tigers() < 1 || goats() < 1) {
    throw InputError("a game needs at least one tiger and one goat");
  }
  if (goats() > board_->size() - tigers()) {
    throw InputError(fmt::format("there are more pieces than points: {} and {} on {}",
                                 count_of(tigers(), "tiger"), count_of(goats(), "goat"),
                                 count_of(board_->size(), "point")));
  }
  if (captures_to_win() < 1 || captures_to_win() > goats()) {
    throw InputError(fmt::format("the captures to win must be from 1 to the {}, not {}",
                                 count_of(goats(), "goat"), captures_to_win()));
  }
  if (opening_goats() < 1 || opening_goats() > goats()) {
    throw InputError(fmt::format("the opening goats must be from 1 to the {}, not {}",
                                 count_of(goats(), "goat"), opening_goats()));
  }
}

Game Game::with(const RuleChanges& changes) const {
  return {name_,
          board_,
          tiger_starts_,
          {changes.goats.value_or(goats()), changes.captures_to_win.value_or(captures_to_win()),
           changes.opening_goats.value_or(opening_goats())},
          file_};
}

bool Game::operator==(const Game& other) const {
  return name_ == other.name_ && tiger_starts_ == other.tiger_starts_ &&
         numbers_ == other.numbers_ && (board_ == other.board_ || *board_ == *other.board_);
}

}  // namespace bagh
