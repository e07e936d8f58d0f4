// What turns are worth, given the best that their moves lead to: the arithmetic of plain_ply.hpp,
// for a vector of turns at a time.
#pragma once

#include <bit>

#include "db/probe/strip.hpp"

namespace bagh {

/// All ones where the rank is a draw's.
inline RankVector where_drawn(RankVector ranks) {
  constexpr Rank draws = win_rank(Side::goats, unknown_moves) - first_draw_rank;
  return std::bit_cast<RankVector>(ranks - first_draw_rank < draws);
}

inline RankVector without_countdowns(RankVector ranks) {
  return ranks & ~(where_drawn(ranks) & (countdown_limit - 1));
}

/// The mover's own win is a move longer, unless it is already `unknown`.
template <Side mover, typename Vector, typename Item>
Vector wins_before_move(Vector best, Item unknown) {
  // A comparison gives -1 where it holds.
  return mover == Side::tigers ? best - std::bit_cast<Vector>(best < unknown)
                               : best + std::bit_cast<Vector>(best > unknown);
}

inline RankVector before_placement(RankVector best) {
  return wins_before_move<Side::goats>(without_countdowns(best),
                                       win_rank(Side::goats, unknown_moves));
}

inline ByteVector before_placement(ByteVector best) {
  return wins_before_move<Side::goats>(best, newest_scale.later(Side::goats));
}

/// From the best that a turn's steps lead to and the best that its exits do.
template <Side side>
struct RankWorth {
  using Item = Rank;
  static constexpr Side mover = side;
  static constexpr Rank no_move = win_rank(opponent(mover), 0);

  Rank kills_made;  ///< The rank of a draw in which no more are made.
  Rank tick;        ///< 1 where there are countdowns.
  bool must_kill;

  RankVector operator()(RankVector step, RankVector exit) const {
    // No kill leads to the tigers' worst, as the goats have yet to move.
    if (must_kill) {
      step = exit == no_move ? step : RankVector{} + no_move;
    }
    const RankVector best = better_of<mover>(step, without_countdowns(exit));
    // A draw has at least the kills made. If it has more, a tigers' move adds one to its countdown,
    // and a goat's step off a pile counts as one.
    const RankVector owed = mover == Side::tigers
                                ? best + tick
                                : better_of<mover>(best, without_countdowns(best) + tick);
    const RankVector drawn = where_drawn(best);
    return (drawn & better_of<Side::tigers>(owed, RankVector{} + kills_made)) |
           (~drawn & wins_before_move<mover>(best, win_rank(mover, unknown_moves)));
  }
};

/// The same for the tigers while goats are placed, where there are no countdowns.
struct ByteWorth {
  using Item = ValueByte;
  static constexpr Side mover = Side::tigers;
  static constexpr ValueByte no_move = worst_byte(mover);

  ValueByte kills_made;
  bool must_kill;

  ByteVector operator()(ByteVector step, ByteVector exit) const {
    if (must_kill) {
      step = exit == no_move ? step : ByteVector{} + no_move;
    }
    const ByteVector best = better_of<mover>(step, exit);
    const ByteVector bounded = better_of<mover>(best, ByteVector{} + kills_made);
    return wins_before_move<mover>(best <= newest_scale.last_draw() ? bounded : best,
                                   newest_scale.later(mover));
  }
};

}  // namespace bagh
