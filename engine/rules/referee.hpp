// Accepts or refuses what a person proposes, and gives the reason in the game's words.
#pragma once

#include "engine/rules/game.hpp"
#include "engine/rules/moves.hpp"
#include "engine/rules/types.hpp"
#include "io/errors.hpp"

namespace bagh {

/// The refusal of any move in a game that has ended so.
InputError why_over(const Game& game, Ending ending);

/// The legal move between two points, with its victim; `from` is `no_point` for a placement.
/// Throws InputError with one of refusals.hpp if there is none.
Move move_between(const Game& game, const Position& position, Point from, Point to);

inline constexpr ErrorCode tigers_moved_in_opening{
    "tigers-moved-in-opening", "the tigers have moved before the {opening} opening goats are down"};

/// Throws InputError if the position contradicts itself or its game.
void check_position(const Game& game, const Position& position);

}  // namespace bagh
