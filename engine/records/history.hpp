// The positions that have stood in a game, and what its rule of repetition makes of the next one.
#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "engine/rules/game.hpp"
#include "engine/rules/repetition.hpp"
#include "engine/rules/types.hpp"

namespace bagh {

class History {
 public:
  History(const Position& start, Repetition repetition);

  Repetition repetition() const { return repetition_; }
  /// From the start to now.
  std::span<const Position> positions() const { return positions_; }
  const Position& now() const { return positions_.back(); }
  int plies() const { return static_cast<int>(positions_.size()) - 1; }

  /// It refuses nothing: a record may go on past a third repetition.
  void add(const Position& position);
  /// There must be a ply.
  void take_back();

  /// How often the position has stood, now included.
  int occurrences(const Position& position) const;
  /// Whether the position now has stood often enough to draw the game.
  bool is_drawn() const { return occurrences(now()) >= repetitions_to_draw; }
  /// Whether a move to the position would draw the game.
  bool would_draw(const Position& position) const {
    return occurrences(position) + 1 >= repetitions_to_draw;
  }

  /// Whether the ban forbids a move to the position: now, or as it stood after so many plies.
  bool is_banned(const Position& position) const { return is_banned(position, plies()); }
  bool is_banned(const Position& position, int ply) const;
  /// The legal moves now, but for those that are banned.
  std::vector<Move> allowed_moves(const Game& game) const;
  /// Returns the legal move. Throws InputError if it is banned now.
  Move check_allowed(const Game& game, Move move) const;
  /// How many of the line's first moves keep to the ban, if they are played after so many plies.
  int allowed_plies(const Game& game, int ply, std::span<const Move> line) const;

 private:
  struct Stood {
    int first_ply = 0;
    int times = 0;
  };

  Repetition repetition_;
  std::vector<Position> positions_;
  std::unordered_map<Position, Stood> stood_;
};

}  // namespace bagh
