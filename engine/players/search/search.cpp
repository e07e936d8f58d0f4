#include "engine/players/search/search.hpp"

#include "engine/players/search/alpha_beta.hpp"

namespace bagh {

SearchResult search(const LiveGame& live, const SearchLimits& limits, const StopFlag& stop) {
  return AlphaBeta(live, limits.positions, stop).search(live.position(), limits);
}

std::optional<int> depth_to_find(const Game& game, const Position& position, Move move, int deepest,
                                 std::int64_t positions) {
  const LiveGame live(game, position);
  bool found_before = false;
  for (int depth = 1; depth <= deepest + 1; ++depth) {
    // A table kept from a deeper search would let a shallow one see too far.
    const SearchResult result = search(live, {.depth = depth, .positions = positions});
    const std::vector<ScoredMove>& moves = result.moves;
    const bool found = !moves.empty() && moves[0].move == move &&
                       (moves.size() == 1 || moves[0].score > moves[1].score);
    if (result.depth < depth) {
      // The search ended early: it ran out of positions, or saw the game to its end.
      const bool settled = found && is_proven_win(std::abs(moves[0].score));
      return settled ? std::optional(result.depth) : std::nullopt;
    }
    if (found && found_before) {
      return depth - 1;
    }
    found_before = found;
  }
  return std::nullopt;
}

}  // namespace bagh
