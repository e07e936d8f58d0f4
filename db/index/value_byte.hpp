// A value in one byte, as the solver computes it and the database stores it.
//
//     0   1   2  ...  125   (126, 127)   128   (129)   130  ...  253  254  255
//     tigers win in k moves              draw          goats win in 255 - k moves
//
// The moves counted are the winner's own. The tigers want the least byte and the goats the
// greatest, and a side with no move is left with its worst: a loss in 0. A win in 126 is never
// stored; a solve that meets one stops, since one more move of the goats would read as a draw.
#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/rules/value.hpp"

namespace bagh {

using ValueByte = std::uint8_t;

inline constexpr ValueByte draw_byte = 128;
inline constexpr int max_winning_moves = 125;

constexpr ValueByte win_byte(Side winner, int moves) {
  return static_cast<ValueByte>(winner == Side::tigers ? moves : 255 - moves);
}

constexpr ValueByte worst_byte(Side side) {
  return win_byte(opponent(side), 0);
}

constexpr ValueByte better_byte(Side side, ValueByte a, ValueByte b) {
  return side == Side::tigers ? std::min(a, b) : std::max(a, b);
}

constexpr Winner winner_of(ValueByte byte) {
  if (byte == draw_byte) {
    return Winner::draw;
  }
  return byte < draw_byte ? Winner::tigers : Winner::goats;
}

constexpr int winning_moves(ValueByte byte) {
  return byte < draw_byte ? byte : 255 - byte;
}

/// The byte of a position whose mover's best move leads to `best`.
constexpr ValueByte before_move(Side mover, ValueByte best) {
  return winner_of(best) == as_winner(mover) ? win_byte(mover, winning_moves(best) + 1) : best;
}

/// What an outcomes-only database keeps of a byte.
constexpr ValueByte outcome_byte(ValueByte byte) {
  const ValueByte won = byte < draw_byte ? win_byte(Side::tigers, 0) : win_byte(Side::goats, 0);
  return byte == draw_byte ? draw_byte : won;
}

/// The winner makes the last move, so the loser has as many moves, or one fewer.
constexpr Value to_value(ValueByte byte, Side to_move) {
  const Winner winner = winner_of(byte);
  if (winner == Winner::draw) {
    return Value::draw();
  }
  return {winner, 2 * winning_moves(byte) - (winner == as_winner(to_move) ? 1 : 0)};
}

}  // namespace bagh
