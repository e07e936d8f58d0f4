// A game: a board, its pieces, and the numbers that differ from village to village.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "engine/rules/board.hpp"
#include "engine/rules/types.hpp"

namespace bagh {

struct RuleChanges {
  std::optional<int> goats;
  std::optional<int> captures_to_win;
  std::optional<int> opening_goats;

  bool operator==(const RuleChanges&) const = default;
};

/// Immutable, and cheap to copy: copies share the board.
class Game {
 public:
  struct Numbers {
    int goats = 0;
    int captures_to_win = 0;
    int opening_goats = 1;

    bool operator==(const Numbers&) const = default;
  };

  /// Throws InputError if the numbers do not fit each other or the board.
  Game(std::string name, std::shared_ptr<const Board> board, PointSet tiger_starts, Numbers numbers,
       std::string file = "");

  /// Users' text: fit to print, but never a path or a format string.
  const std::string& name() const { return name_; }
  /// The game file that it came from, if any, for advice on what to type.
  const std::string& file() const { return file_; }
  const Board& board() const { return *board_; }
  PointSet tiger_starts() const { return tiger_starts_; }
  int tigers() const { return tiger_starts_.size(); }
  int goats() const { return numbers_.goats; }
  int captures_to_win() const { return numbers_.captures_to_win; }
  int opening_goats() const { return numbers_.opening_goats; }

  Position start() const { return {tiger_starts_, PointSet(), Side::goats, goats(), 0}; }
  /// Throws InputError if the changed numbers do not fit.
  Game with(const RuleChanges& changes) const;

  bool operator==(const Game& other) const;

 private:
  std::string name_;
  std::shared_ptr<const Board> board_;
  PointSet tiger_starts_;
  Numbers numbers_;
  std::string file_;
};

}  // namespace bagh
