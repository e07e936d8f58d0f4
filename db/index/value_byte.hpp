// A value in one byte, as the solver computes it and the database stores it.
//
//     0   1   2  ...  127    128    129  ...  253  254  255
//     tigers win in k moves  draw   goats win in 255 - k moves
//
// The moves counted are the winner's own. The tigers want the least byte and the goats the
// greatest, and a side with no move is left with its worst: a loss in 0.
//
// A longer win reads as a draw, and is found in a further *layer* of bytes. Each layer starts with
// the last distance of the one before as its 1, and has 0 for all that are shorter:
//
//     tigers win in   1  ...  126  127  128  ...  253  254  ...
//     layer 0         1  ...  126  127  ---- a draw -------
//     layer 1         0  ...    0    1    2  ...  127  draw
//
// Every layer keeps the order of the values, so the same kernel solves them all.
#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/rules/value.hpp"

namespace bagh {

using ValueByte = std::uint8_t;

inline constexpr ValueByte draw_byte = 128;

/// The longest win that one layer holds.
constexpr int most_moves(Side winner) {
  return winner == Side::tigers ? 127 : 126;
}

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

/// Whether it is its layer's longest win, so that there may be longer ones.
constexpr bool fills_layer(ValueByte byte) {
  return byte == draw_byte - 1 || byte == draw_byte + 1;
}

/// The byte in the next layer, given what a ply in that layer has `found`. Such a ply is right
/// only for the wins that this layer has left as draws.
constexpr ValueByte in_next_layer(ValueByte byte, ValueByte found) {
  const ValueByte carried =
      win_byte(byte < draw_byte ? Side::tigers : Side::goats, fills_layer(byte) ? 1 : 0);
  return byte == draw_byte ? found : carried;
}

/// Whether the byte is a win whose distance an earlier layer has.
constexpr bool is_carried(ValueByte byte, int layer) {
  return layer > 0 && winning_moves(byte) <= 1;
}

/// The winner makes the last move, so the loser has as many moves, or one fewer.
constexpr Value to_value(ValueByte byte, Side to_move, int layer = 0) {
  const Winner winner = winner_of(byte);
  if (winner == Winner::draw) {
    return Value::draw();
  }
  const int before = layer * (most_moves(byte < draw_byte ? Side::tigers : Side::goats) - 1);
  return {winner, 2 * (before + winning_moves(byte)) - (winner == as_winner(to_move) ? 1 : 0)};
}

}  // namespace bagh
