// A value in one byte, as the solver computes it and the database stores it.
//
//     0  1 ... 110   111     112 ... 143  144    145    146 ... 254  255
//     tigers win in  later   a draw, with 144 - b    later  goats win in
//     b moves                forced kills                   255 - b moves
//
// The moves counted are the winner's own. The tigers want the least byte and the goats the
// greatest, and a side with no move is left with its worst: a loss in 0. The kills already made are
// among the forced ones, so no move changes a draw's byte.
//
// A win that comes *later* than a byte can say has its distance in a further *layer* of bytes. Each
// layer starts with the last distance of the one before as its 1, has 0 for all that are shorter,
// and has 144 for every draw:
//
//     tigers win in   1  ...  109  110  111  ...  219  220  ...
//     layer 0         1  ...  109  110  ------ later ------
//     layer 1         0  ...    0    1    2  ...  110  later
//
// Every layer keeps the order of the values, so the same kernel solves them all.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "engine/rules/value.hpp"

namespace bagh {

using ValueByte = std::uint8_t;

/// Kernels may read and write this far past the end of the values that they are given.
inline constexpr std::size_t kernel_slack = 64;

/// One fewer than win any game, its spare goat included.
inline constexpr int highest_forced_kills = 32;

constexpr ValueByte win_byte(Side winner, int moves) {
  return static_cast<ValueByte>(winner == Side::tigers ? moves : 255 - moves);
}

constexpr ValueByte kills_byte(int forced_kills) {
  return static_cast<ValueByte>(144 - forced_kills);
}

constexpr ValueByte worst_byte(Side side) {
  return win_byte(opponent(side), 0);
}

constexpr ValueByte better_byte(Side side, ValueByte a, ValueByte b) {
  return side == Side::tigers ? std::min(a, b) : std::max(a, b);
}

// These two are for the byte of a win.

constexpr Side winning_side(ValueByte byte) {
  return byte < 128 ? Side::tigers : Side::goats;
}

constexpr int winning_moves(ValueByte byte) {
  return byte < 128 ? byte : 255 - byte;
}

/// Where a layer's wins end. Formats 1 and 2 had no forced kills, and one byte, 128, for a draw and
/// for either side's later wins. Their last layer tells which it is.
class Scale {
 public:
  static constexpr Scale with_kills() {
    return {kills_byte(highest_forced_kills) - 1, kills_byte(0) + 1};
  }
  static constexpr Scale without_kills() { return {128, 128}; }

  constexpr bool has_kills() const { return tigers_later_ != goats_later_; }
  constexpr ValueByte later(Side winner) const {
    return winner == Side::tigers ? tigers_later_ : goats_later_;
  }
  /// Whether a further layer, if there is one, has more to say.
  constexpr bool is_open(ValueByte byte) const {
    return byte == tigers_later_ || byte == goats_later_;
  }
  /// The longest win that one layer holds.
  constexpr int most_moves(Side winner) const {
    return (winner == Side::tigers ? tigers_later_ : 255 - goats_later_) - 1;
  }
  /// What a layer leaves out of each distance.
  constexpr int moves_before(Side winner, int layer) const {
    return layer * (most_moves(winner) - 1);
  }

  constexpr ValueByte first_draw() const {
    return has_kills() ? kills_byte(highest_forced_kills) : 128;
  }
  constexpr ValueByte last_draw() const { return has_kills() ? kills_byte(0) : 128; }
  constexpr Winner winner_of(ValueByte byte) const {
    return static_cast<Winner>((byte >= first_draw() ? 1 : 0) + (byte > last_draw() ? 1 : 0));
  }

  /// The byte of a position whose mover's best move leads to `best`.
  constexpr ValueByte before_move(Side mover, ValueByte best) const {
    if (mover == Side::tigers) {
      return best < tigers_later_ ? static_cast<ValueByte>(best + 1) : best;
    }
    return best > goats_later_ ? static_cast<ValueByte>(best - 1) : best;
  }

  /// What is kept of a byte where there are outcomes only.
  constexpr ValueByte outcome(ValueByte byte) const {
    if (has_kills()) {
      return std::min(std::max(byte, tigers_later_), goats_later_);
    }
    return is_open(byte) ? byte : win_byte(winning_side(byte), 0);
  }

  /// Whether the byte only stands in for a value that an earlier layer has.
  constexpr bool is_carried(ValueByte byte, int layer) const {
    return layer > 0 && !is_open(byte) &&
           (winner_of(byte) == Winner::draw || winning_moves(byte) <= 1);
  }

  constexpr bool operator==(const Scale&) const = default;

 private:
  constexpr Scale(int tigers_later, int goats_later)
      : tigers_later_(static_cast<ValueByte>(tigers_later)),
        goats_later_(static_cast<ValueByte>(goats_later)) {}

  ValueByte tigers_later_;
  ValueByte goats_later_;
};

/// The one that is solved and written.
inline constexpr Scale newest_scale = Scale::with_kills();

}  // namespace bagh
