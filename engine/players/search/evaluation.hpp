// A player's judgement of a position at a glance. It knows only points and lines, so it serves any
// board.
#pragma once

#include <array>
#include <vector>

#include "engine/rules/game.hpp"

namespace bagh {

class Evaluation {
 public:
  explicit Evaluation(const Game& game);

  /// For `side`, in the units of search.hpp, of a game that is not over. About 0 when it is even.
  int score(const Position& position, Side side) const;

 private:
  int exposure(PointSet goats) const;
  int sealed_points(PointSet empty, PointSet reached) const;

  Game game_;
  /// For each point, the two ends of each jump over it.
  std::array<std::vector<PointSet>, max_points> jumps_over_;
};

}  // namespace bagh
