// What a person can count on the board after a move. A rule of thumb asks for the most or the least
// of one of these.
#pragma once

#include <span>
#include <string_view>

#include "engine/rules/game.hpp"

namespace bagh {

struct Measure {
  std::string_view name;
  /// The position is the one after the move.
  int (*of)(const Game& game, const Position& position, Move move);
};

std::span<const Measure> all_measures();

}  // namespace bagh
