// The screens that train a player, and the ways into them.
#pragma once

#include <string>
#include <vector>

#include "viewer/app/app.hpp"

namespace bagh::viewer {

/// The opening book, from that position on.
ScreenPtr book_screen(App& app, const Game& game, const Position& position);

/// Opens practice against `perfect` over the current screen. The person takes the side that wins,
/// and in a draw the side to move.
void start_practice(App& app, const Game& game, const Position& position);
/// The same for each of the drills in turn, of which there is at least one.
void start_drills(App& app, const Game& game, std::vector<Drill> drills);

/// Opens the puzzles if the text is a file of them, in any form that `bagh puzzles` writes, and
/// otherwise returns false. Text that names no game is read in `shown`. Throws InputError for a
/// file of puzzles that cannot be read.
bool open_if_puzzles(App& app, const std::string& text, const Game& shown);

}  // namespace bagh::viewer
