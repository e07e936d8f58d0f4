// Eight ranks at once, in the compilers' own vectors: unlike Highway's, they need no library.
#pragma once

#include <bit>
#include <cstring>

#include "db/index/rank.hpp"

namespace bagh {

inline constexpr std::size_t ranks_in_vector = 8;
using RankVector = Rank __attribute__((vector_size(ranks_in_vector * sizeof(Rank))));

inline RankVector load_ranks(const Rank* from) {
  RankVector ranks;
  std::memcpy(&ranks, from, sizeof ranks);
  return ranks;
}

inline void store_ranks(RankVector ranks, Rank* to) {
  std::memcpy(to, &ranks, sizeof ranks);
}

template <Side mover>
RankVector better_ranks(RankVector a, RankVector b) {
  const auto is_better = mover == Side::tigers ? a < b : a > b;
  return is_better ? a : b;
}

/// All ones where the rank is a draw's.
inline RankVector where_drawn(RankVector ranks) {
  constexpr Rank draws = win_rank(Side::goats, unknown_moves) - first_draw_rank;
  return std::bit_cast<RankVector>(ranks - first_draw_rank < draws);
}

inline RankVector without_countdowns(RankVector ranks) {
  return ranks & ~(where_drawn(ranks) & (countdown_limit - 1));
}

/// The mover's own win is a move longer. An unknown distance stays unknown.
template <Side mover>
RankVector wins_before_move(RankVector best) {
  constexpr Rank unknown = win_rank(mover, unknown_moves);
  // A comparison gives -1 where it holds.
  return mover == Side::tigers ? best - std::bit_cast<RankVector>(best < unknown)
                               : best + std::bit_cast<RankVector>(best > unknown);
}

}  // namespace bagh
