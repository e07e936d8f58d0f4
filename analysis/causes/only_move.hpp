// The moves that hold: those that keep a position's result, however long it then takes.
#pragma once

#include <optional>
#include <span>

#include "engine/rules/oracle.hpp"

namespace bagh {

/// The move that keeps `result`, if no other does and there are others to go wrong with.
std::optional<Move> only_move_keeping(const Oracle& oracle, const Position& position,
                                      Winner result);

/// In a draw, the move that keeps the forced kills, if no other does and another holds the draw.
std::optional<Move> only_move_keeping_kills(const Oracle& oracle, const Position& position);

/// One of `best_of`, and if possible one that leads to none of the positions seen. Unless the
/// tigers have a countdown, it asks only until it finds one. The game is not over.
Move best_move(const Oracle& oracle, const Position& position, std::span<const Position> seen = {});

}  // namespace bagh
