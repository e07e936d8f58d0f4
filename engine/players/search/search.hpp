// Looking ahead with no database: alpha-beta to a given depth, over the judgement of
// evaluation.hpp.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/play/live_game.hpp"
#include "engine/players/stop_flag.hpp"
#include "engine/rules/game.hpp"

namespace bagh {

/// Scores are for the side to move. A goat is worth about `goat_score`, and a win that the search
/// has seen to the end is `win_score` less its plies.
inline constexpr int goat_score = 100;
inline constexpr int win_score = 30'000;
inline constexpr int max_search_depth = 60;

constexpr bool is_proven_win(int score) {
  return score > win_score / 2;
}

struct ScoredMove {
  Move move;
  int score = 0;
};

struct SearchLimits {
  int depth = max_search_depth;  ///< In plies, the move itself included.
  /// It goes deeper, a ply at a time, until it has looked at this many positions.
  std::int64_t positions = INT64_MAX;
  /// Moves within this much of the best get their exact score; the rest get an upper bound.
  int margin = 0;
  /// Whether kills are still followed past the depth.
  bool follow_kills = true;
};

struct SearchResult {
  std::vector<ScoredMove> moves;  ///< Every move that is allowed, best first.
  int depth = 0;                  ///< The deepest search that was finished; at least 1.
};

/// Knows the game's history, so it sees draws by repetition. Deterministic unless it is stopped.
SearchResult search(const LiveGame& live, const SearchLimits& limits, const StopFlag& stop = {});

/// How hard a move is to find: the least depth at which a search, and the one a ply deeper, put it
/// ahead of every other move. Nothing if that takes more than `deepest` plies or `positions`.
std::optional<int> depth_to_find(const Game& game, const Position& position, Move move, int deepest,
                                 std::int64_t positions = 200'000);

}  // namespace bagh
