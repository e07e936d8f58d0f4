// What `bagh play` shows: the state of the game, and the help.
#pragma once

#include <string>

#include "cli/printing/console.hpp"
#include "engine/play/live_game.hpp"

namespace bagh {

/// The board, the shed and the kills, and then whose turn it is or how the game ended.
std::string draw_live_game(const Console& console, const LiveGame& live);

/// The rules of this game, how to type a move, and the commands.
std::string play_help(const Game& game, Repetition repetition);

}  // namespace bagh
