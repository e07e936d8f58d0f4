// What a side can force within a few plies: the tigers a kill, or the goats a tiger shut in.
#pragma once

#include <vector>

#include "engine/rules/oracle.hpp"

namespace bagh {

/// The goats killed, or the tigers that cannot move.
int gain_of(const Game& game, Side side, const Position& position);

/// The kills that the tigers could make if it were their turn.
std::vector<Move> threats_in(const Game& game, Position position);

/// Of the goats' moves, those after which none can be killed at once.
int count_safe_moves(const Game& game, const Position& position);

/// An aim: to bring a side's gain to `gain`, whatever the other side does.
struct Forcing {
  const Game& game;
  Side side;
  int gain;
  /// If there is one, no move on the way may give up any of `kept`. That rules out a poisoned goat.
  const Oracle* oracle = nullptr;
  Value kept{};

  bool is_within(const Position& position, int plies) const;
  /// The quickest way there against the longest defence. It is within `plies`.
  std::vector<Move> line(Position position, int plies) const;

 private:
  bool is_reached(const Position& position) const;
  bool is_within_by_rules(const Position& position, int plies) const;
  int fewest_plies(const Position& position, int plies) const;
};

}  // namespace bagh
