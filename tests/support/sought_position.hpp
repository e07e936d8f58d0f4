// Positions with some property, for tests that need one to play in.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>

#include "engine/rules/moves.hpp"
#include "support/plain_solver.hpp"
#include "support/without_kills.hpp"

namespace bagh {

/// The first position, in the solver's order, that suits.
inline Position sought_position(const Game& game,
                                const std::function<bool(const Position&)>& suits) {
  std::optional<Position> found;
  for_each_position(game, [&](const Position& position) {
    found = !found && suits(position) ? position : found;
  });
  return found.value();
}

/// One with an empty shed and that value, whatever its kills, in which the side to move can throw
/// the result away without ending the game.
inline Position position_to_err_in(const Oracle& oracle, Side side, Value value) {
  return sought_position(oracle.game(), [&](const Position& position) {
    if (position.to_move != side || position.shed > 0 ||
        without_kills(oracle.value(position)) != value) {
      return false;
    }
    const RatedMove worst = rate_moves(oracle, position).back();
    return worst.value.winner != value.winner && !ending_of(oracle.game(), worst.position);
  });
}

}  // namespace bagh
