#include "analysis/review/search_review.hpp"

#include <algorithm>
#include <utility>

namespace bagh {
namespace {

/// A record may go on past a third repetition, and its history then starts afresh.
void replay_move(LiveGame& live, Move move) {
  live.play(move);
  if (live.is_over()) {
    live = LiveGame(live.game(), live.position());
  }
}

bool keeps_to_ban(const LiveGame& live, const Slip& slip) {
  std::vector<Move> line{slip.move};
  line.insert(line.end(), slip.line.begin(), slip.line.end());
  return live.history().allowed_plies(live.game(), live.history().plies(), line) ==
         std::ssize(line);
}

}  // namespace

std::optional<SearchReview> review_by_search(const Record& record, const StopFlag& stop) {
  check_ban(record);
  SearchReview review;
  LiveGame live(record.game, record.start(), record.repetition);
  for (const NodeId node : record.moves.path_to(record.moves.end_of_line())) {
    std::optional<Slip> slip = find_slip(live, record.moves[node].move, stop);
    if (stop.stop_requested()) {
      return std::nullopt;
    }
    if (slip && keeps_to_ban(live, *slip)) {
      review.doubts.push_back({node, live.position(), std::move(*slip)});
    }
    replay_move(live, record.moves[node].move);
  }
  return review;
}

std::optional<Slip> refute_by_search(const Record& record, NodeId node, Move tried) {
  LiveGame live(record.game, record.start(), record.repetition);
  for (const Move move : record.moves.moves_to(record.moves[node].parent)) {
    replay_move(live, move);
  }
  return find_slip(live, live.move_between(tried.from, tried.to));
}

}  // namespace bagh
