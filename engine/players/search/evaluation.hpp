// A player's judgement of a position at a glance. It knows only points and lines, so it serves any
// board.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/rules/game.hpp"

namespace bagh {

enum class Outlook : std::uint8_t {
  usual,
  /// For the tigers on a board with many shelters. Goats that reach those are safe for good, so
  /// keeping several out in the open is worth more than killing one.
  hunting,
};

/// A shelter is a point that no jump passes over. A square has four, and the 23-point board seven.
bool has_many_shelters(const Board& board);

class Evaluation {
 public:
  explicit Evaluation(const Game& game, Outlook outlook = Outlook::usual);

  /// For `side`, in the units of search.hpp, of a game that is not over. About 0 when it is even.
  int score(const Position& position, Side side) const;

 private:
  struct Weights {
    int exposure;     ///< For each line along which a goat or a pile has no goat beside it.
    int even_tenths;  ///< The share of the kills that win at which the game is about even.
  };

  static Weights weights_of(const Game& game, Outlook outlook);
  int exposure(PointSet goats) const;
  int sealed_points(PointSet empty, PointSet reached) const;

  Game game_;
  Weights weights_;
  /// For each point, the two ends of each jump over it.
  std::array<std::vector<PointSet>, max_points> jumps_over_;
};

}  // namespace bagh
