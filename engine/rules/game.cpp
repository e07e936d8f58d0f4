#include "engine/rules/game.hpp"

#include <algorithm>
#include <utility>

#include "io/errors.hpp"

namespace bagh {

Game::Game(std::string name, std::shared_ptr<const Board> board, const Rules& rules,
           std::string file)
    : name_(std::move(name)), board_(std::move(board)), rules_(rules), file_(std::move(file)) {
  check_counts();
  check_start();
  if (has_piles()) {
    std::vector<Symmetry> kept = board_->symmetries();
    std::erase_if(kept, [&](const Symmetry& each) { return each(pile_points()) != pile_points(); });
    pile_symmetries_ = std::make_shared<const std::vector<Symmetry>>(std::move(kept));
  }
}

void Game::check_counts() const {
  if (tigers() < 1 || goats() < 1) {
    throw InputError({"no-pieces", "a game needs at least one tiger and one goat"});
  }
  if (has_piles() && goats() > Piles::max_height) {
    throw InputError(
        {"too-many-goats-in-piles", "a game with piles has at most {limit} goats, not {goats}"},
        Piles::max_height, goats());
  }
  if (!has_piles() && goats() > board_->size() - tigers()) {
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

void Game::check_start() const {
  const GoatStarts& starts = rules_.goat_starts;
  if (const PointSet shared = starts.points & tiger_starts(); !shared.empty()) {
    throw InputError({"tiger-and-goat-start-on-point", "both a tiger and a goat start on {point}"},
                     board_->name(*shared.begin()));
  }
  if (starts.count() > goats()) {
    throw InputError({"too-many-goats-at-start",
                      "{standing} goats start on the board, but the game has only {goats}"},
                     starts.count(), goats());
  }
  if (has_piles() && starts.count() < goats()) {
    throw InputError({"piles-with-shed",
                      "a game with piles starts with an empty shed, but only {standing} of its "
                      "{goats} goats start on the board"},
                     starts.count(), goats());
  }
  if (opening_goats() > 1 && !starts.points.empty()) {
    throw InputError({"opening-with-goats-at-start",
                      "where goats start on the board, the opening goats must be 1, not {opening}"},
                     opening_goats());
  }
  if (opening_goats() > 1 && rules_.first == Side::tigers) {
    throw InputError({"opening-with-tigers-first",
                      "where the tigers move first, the opening goats must be 1, not {opening}"},
                     opening_goats());
  }
}

Position Game::start() const {
  const GoatStarts& starts = rules_.goat_starts;
  return {tiger_starts(), starts.points, rules_.first, goats() - starts.count(), 0, starts.piles};
}

Game Game::with(const RuleChanges& changes) const {
  return with_rules(with_changes(rules_, changes));
}

bool Game::operator==(const Game& other) const {
  return name_ == other.name_ && rules_ == other.rules_ &&
         (board_ == other.board_ || *board_ == *other.board_);
}

Position canonical(const Game& game, const Position& position) {
  Position least = position;
  for (const Symmetry& symmetry : game.symmetries()) {
    least = std::min(least, symmetry(position));
  }
  return least;
}

}  // namespace bagh
