// A game: a board, and the rules that it is played by.
#pragma once

#include <memory>
#include <string>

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

  Position start() const { return {tiger_starts(), PointSet(), Side::goats, goats(), 0}; }
  /// Throws InputError if the changed rules do not fit.
  Game with(const RuleChanges& changes) const;

  bool operator==(const Game& other) const;

 private:
  std::string name_;
  std::shared_ptr<const Board> board_;
  Rules rules_;
  std::string file_;
};

}  // namespace bagh
