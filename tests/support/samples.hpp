// A small game, and seeded positions in bulk. Property tests draw from support/generators.hpp.
#pragma once

#include <random>
#include <vector>

#include "engine/rules/game.hpp"

namespace bagh {

/// A 3x4 grid with two tigers and seven goats, two of them placed first. It has wins for both sides
/// and draws, and the plain solver takes a moment over it.
Game small_grid_game();
/// One tiger against piles of 4 and 3, on 12 points.
Game small_piles_game();
/// One tiger that needs two kills, on 3x3 points, against piles of these heights from A2 on.
Game piles_game(const std::vector<int>& heights);
/// One tiger that moves first and must kill, on 10 points, with two goats down at the start.
Game small_compulsory_game();

/// Any valid position after the opening and before the last kill, reachable or not.
Position random_position(const Game& game, std::mt19937_64& random);

}  // namespace bagh
