// A slice: the positions with one side to move, one number killed and one number on the board.
#pragma once

#include <string>
#include <vector>

#include "engine/rules/game.hpp"

namespace bagh {

struct Slice {
  Side to_move = Side::tigers;
  int killed = 0;
  int goats = 0;  ///< On the board.

  static constexpr Slice of(const Position& position) {
    return {position.to_move, position.killed, position.goats.size()};
  }
  constexpr auto operator<=>(const Slice&) const = default;
};

inline int shed_of(const Game& game, Slice slice) {
  return game.goats() - slice.killed - slice.goats;
}

/// The shed is empty, so goats step, and play can go round in circles.
inline bool is_sliding(const Game& game, Slice slice) {
  return shed_of(game, slice) == 0;
}

/// The stored slice that a slice is read from. While goats are placed, only the tigers' turns are
/// stored: a goats' turn is worth its best placement.
inline Slice stored_slice(const Game& game, Slice slice) {
  const bool derived = slice.to_move == Side::goats && !is_sliding(game, slice);
  return derived ? Slice{Side::tigers, slice.killed, slice.goats + 1} : slice;
}

/// In ascending order. Positions after the last kill are in no slice.
std::vector<Slice> all_slices(const Game& game);
std::vector<Slice> stored_slices(const Game& game);

/// "tigers to move, 12 goats on the board, 2 killed".
std::string describe(Slice slice);

}  // namespace bagh
