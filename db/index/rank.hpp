// All that a database knows of a position, whatever its layers and its scale, as one number. As
// with a byte, the tigers want the least and the goats the greatest.
//
//     | tigers win in 0, 1, ... | at an unknown distance |
//     | 32 kills | 31 | ... | 0 kills | unknown kills |      each by ascending countdown
//     | goats win at an unknown distance | ... in 1, 0 |
#pragma once

#include <algorithm>
#include <cstdint>

#include "db/index/slice.hpp"
#include "db/index/value_byte.hpp"

namespace bagh {

using Rank = std::uint16_t;

/// Every countdown (engine/rules/oracle.hpp) is below this.
inline constexpr int countdown_limit = countdown_base * countdown_base;

inline constexpr int unknown_kills = -1;
inline constexpr Rank first_draw_rank = (65'536 - (highest_forced_kills + 2) * countdown_limit) / 2;
inline constexpr int unknown_moves = first_draw_rank - 1;
static_assert(first_draw_rank % countdown_limit == 0);

constexpr Rank win_rank(Side winner, int moves) {
  return static_cast<Rank>(winner == Side::tigers ? moves : 65'535 - moves);
}

constexpr Rank draw_rank(int forced_kills) {
  return static_cast<Rank>(first_draw_rank +
                           (highest_forced_kills - forced_kills) * countdown_limit);
}

constexpr bool is_draw(Rank rank) {
  return rank >= first_draw_rank && rank < win_rank(Side::goats, unknown_moves);
}

constexpr Rank without_countdown(Rank rank) {
  return is_draw(rank) ? static_cast<Rank>(rank / countdown_limit * countdown_limit) : rank;
}

/// What is kept where there are outcomes only.
constexpr Rank outcome_rank(Rank rank) {
  return std::clamp(without_countdown(rank), win_rank(Side::tigers, unknown_moves),
                    win_rank(Side::goats, unknown_moves));
}

// For a win:
constexpr Side ranked_winner(Rank rank) {
  return rank < first_draw_rank ? Side::tigers : Side::goats;
}
constexpr int ranked_moves(Rank rank) {
  return rank < first_draw_rank ? rank : 65'535 - rank;
}

// For a draw:
constexpr int ranked_kills(Rank rank) {
  return highest_forced_kills - (rank - first_draw_rank) / countdown_limit;
}

constexpr Rank rank_of(ValueByte byte, Scale scale, int layer) {
  if (scale.winner_of(byte) == Winner::draw) {
    return draw_rank(scale.has_kills() ? kills_byte(0) - byte : unknown_kills);
  }
  const Side winner = winning_side(byte);
  const int moves = scale.moves_before(winner, layer) + winning_moves(byte);
  return win_rank(winner, scale.is_open(byte) ? unknown_moves : std::min(moves, unknown_moves));
}

constexpr ValueByte byte_of(Rank rank, Scale scale, int layer) {
  if (is_draw(rank)) {
    return scale.has_kills() && layer == 0 ? kills_byte(ranked_kills(rank)) : scale.last_draw();
  }
  const Side winner = ranked_winner(rank);
  const int moves = std::max(ranked_moves(rank) - scale.moves_before(winner, layer), 0);
  return moves > scale.most_moves(winner) ? scale.later(winner) : win_byte(winner, moves);
}

/// `spare_goats` are among the kills of a rank, and not among those of a value.
constexpr Value value_of(Rank rank, Side to_move, int spare_goats) {
  if (is_draw(rank)) {
    const int kills = ranked_kills(rank);
    return kills == unknown_kills ? Value::draw() : Value::draw(kills - spare_goats);
  }
  const Side winner = ranked_winner(rank);
  if (ranked_moves(rank) == unknown_moves) {
    return {as_winner(winner)};
  }
  // The winner makes the last move, so the loser has as many moves, or one fewer.
  return Value::win(winner, 2 * ranked_moves(rank) - (winner == to_move ? 1 : 0));
}

}  // namespace bagh
