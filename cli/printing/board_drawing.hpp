// Draws any board in text, from its coordinates.
#pragma once

#include <string>

#include "cli/printing/console.hpp"
#include "engine/rules/game.hpp"

namespace bagh {

/// The board with its lines, pieces and the names of its points. A pile is its height in brackets.
/// Ends with a newline.
std::string draw_board(const Console& console, const Game& game, const Position& position);

}  // namespace bagh
