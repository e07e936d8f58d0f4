// How many goats the tigers can kill within a few plies, whatever the goats do. It counts kills and
// judges nothing, so within its plies it is exact.
#pragma once

#include <vector>

#include "engine/rules/game.hpp"

namespace bagh {

bool can_force_kills(const Game& game, const Position& position, int kills, int plies);

int most_forced_kills(const Game& game, const Position& position, int plies);

/// The quickest way to the kills against the longest defence. They can be forced within `plies`.
std::vector<Move> forcing_line(const Game& game, Position position, int kills, int plies);

}  // namespace bagh
