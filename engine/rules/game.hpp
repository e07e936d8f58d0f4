// A game: a board, and the rules that it is played by.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/rules/board.hpp"
#include "engine/rules/rule_table.hpp"
#include "engine/rules/types.hpp"

namespace bagh {

/// Immutable, and cheap to copy: copies share the board.
class Game {
 public:
  /// Throws InputError if the rules do not fit each other or the board.
  Game(std::string name, std::shared_ptr<const Board> board, const Rules& rules,
       std::string file = "");

  /// Users' text: fit to print, but never a path or a format string.
  const std::string& name() const { return name_; }
  /// The game file that it came from, if any, for advice on what to type.
  const std::string& file() const { return file_; }
  const Board& board() const { return *board_; }
  const Rules& rules() const { return rules_; }
  PointSet tiger_starts() const { return rules_.tiger_starts; }
  int tigers() const { return rules_.tiger_starts.size(); }
  int goats() const { return rules_.goats; }
  int captures_to_win() const { return rules_.captures_to_win; }
  int opening_goats() const { return rules_.opening_goats; }
  bool kills_compulsory() const { return rules_.kills_compulsory; }
  /// The only points on which a pile can stand.
  PointSet pile_points() const { return rules_.goat_starts.piles.points(); }
  bool has_piles() const { return !pile_points().empty(); }
  /// The board's symmetries that keep the piles' points, and so every value. The identity is first.
  const std::vector<Symmetry>& symmetries() const {
    return pile_symmetries_ ? *pile_symmetries_ : board_->symmetries();
  }

  Position start() const;
  /// Throws InputError if the rules do not fit.
  Game with_rules(const Rules& rules) const { return {name_, board_, rules, file_}; }
  /// Throws InputError if the changed rules do not fit.
  Game with(const RuleChanges& changes) const;

  bool operator==(const Game& other) const;

 private:
  void check_counts() const;
  void check_start() const;

  std::string name_;
  std::shared_ptr<const Board> board_;
  Rules rules_;
  std::string file_;
  std::shared_ptr<const std::vector<Symmetry>> pile_symmetries_;
};

/// The least of a position's images: equal for positions that are mirror images of each other.
Position canonical(const Game& game, const Position& position);

}  // namespace bagh
