// The value of a goats' turn with an empty shed, for a source that stores only the tigers' turns.
#pragma once

#include "db/index/index.hpp"
#include "db/index/value_byte.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {

/// A step stays in the position's class. `tigers_turn` gives the value there, from the goats' bits.
template <typename TigersTurn>
ValueByte best_goat_step(const Game& game, const Position& position, const Frame& frame,
                         const TigersTurn& tigers_turn) {
  ValueByte best = worst_byte(Side::goats);
  for_each_move(game, position, [&](Move step) {
    const GoatBits goats = frame.bits_of(position.goats.without(step.from).with(step.to));
    best = better_byte(Side::goats, best, tigers_turn(goats));
  });
  return before_move(Side::goats, best);
}

}  // namespace bagh
