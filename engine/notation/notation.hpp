// Positions and moves as text. Output is OBX 2.0; input is forgiving (docs/notation.md).
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/game.hpp"
#include "engine/rules/types.hpp"

namespace bagh {

/// "TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0", with "[5]" for a pile.
std::string format_position(const Game& game, const Position& position);

/// Whether the text has the form of a position, valid or not, on some board.
bool looks_like_position(std::string_view text);

/// Whether the word is rows between slashes, perhaps with a slip.
bool looks_like_board(std::string_view word);

/// Whether it is written as only programs for Bagh-Chal write: with the counts of `baghchal` or of
/// pybaghchal, or with baghchal.net's label.
bool is_bagh_chal_position(std::string_view text);

/// Throws InputError, with the cause, for a text that is no valid position of the game.
Position parse_position(const Game& game, std::string_view text);

/// Takes the "[5]" that `row` starts with, and gives its height. Throws InputError.
int take_pile(std::string_view& row);

/// The number of points between the slashes of a written position.
std::vector<int> row_lengths(const Board& board);

/// "C3", "A1B1", "A1C1(B1)".
std::string format_move(const Game& game, Move move);

/// The moves, set off by spaces.
std::string format_moves(const Game& game, std::span<const Move> moves);

/// Whether the word has the form of a move, legal or not, on some board.
bool looks_like_move(std::string_view word);

/// Whether it is in the PGN of `baghchal`, which knows no other game.
bool is_bagh_chal_move(std::string_view word);

/// The legal move that the text names. Throws InputError with the reason if there is none.
Move parse_move(const Game& game, const Position& position, std::string_view text);

}  // namespace bagh
