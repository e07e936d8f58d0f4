// The search itself, one depth at a time. It keeps what it learns from one call to the next.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/play/live_game.hpp"
#include "engine/players/search/evaluation.hpp"
#include "engine/players/search/search.hpp"
#include "engine/players/stop_flag.hpp"

namespace bagh {

class AlphaBeta {
 public:
  /// `live` gives the rules and the positions that would be repetitions. It and `stop` must
  /// outlive this. `positions` is about how many will be looked at, to size the table.
  AlphaBeta(const LiveGame& live, std::int64_t positions, const StopFlag& stop,
            Outlook outlook = Outlook::usual);

  /// As `search`, from any position that could come up in the game.
  SearchResult search(const Position& position, const SearchLimits& limits);

  const Evaluation& evaluation() const { return evaluation_; }
  /// Looked at so far, in all calls.
  std::int64_t positions() const { return positions_; }

 private:
  /// What an earlier visit found: the score lies from `least` to `most`.
  struct Entry {
    std::uint64_t key = 0;
    std::int16_t least = 0;
    std::int16_t most = 0;
    std::uint8_t depth = 0;
    Move best;
  };

  /// Scores at or beyond the ends need not be exact.
  struct Window {
    int alpha;
    int beta;
  };

  std::vector<ScoredMove> rescore(const Position& position, std::vector<ScoredMove> moves,
                                  int depth, int margin);
  int score_move(const Position& position, Move move, int depth, Window window);
  int score_position(const Position& position, int depth, Window window);
  ScoredMove best_move(const Position& position, Move first, int depth, Window window);
  int settle(const Position& position, int beta);
  bool is_repetition(const Position& position) const;
  bool must_stop() const { return positions_ > last_position_ || stop_.stop_requested(); }
  int& cutoffs(Side side, Move move);

  const LiveGame& live_;
  Evaluation evaluation_;
  const StopFlag& stop_;
  std::vector<Entry> table_;
  std::vector<int> cutoffs_;         ///< How well each move has refuted others, to try it early.
  std::vector<Position> path_;       ///< From the root to the parent of the position in hand.
  std::vector<ScoredMove> untried_;  ///< The moves of each position on the path, as one stack.
  std::int64_t positions_ = 0;
  std::int64_t last_position_ = 0;
  bool follow_kills_ = true;
};

}  // namespace bagh
