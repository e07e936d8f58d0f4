#include "analysis/review/search_review.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "analysis/review/annotation.hpp"
#include "engine/notation/notation.hpp"
#include "io/text.hpp"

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

std::string explain(const Game& game, const Slip& slip) {
  return fmt::format("By search, not proven: {} loses {} within {}.", format_move(game, slip.move),
                     slip.loss == Slip::Loss::game ? "the game" : "a goat that could be kept,",
                     count_plies(slip.plies));
}

std::string suggest_better(const Game& game, const Slip& slip) {
  return format_move(game, slip.better) + " seems to avoid that.";
}

std::string describe(const SearchReview& review) {
  if (review.doubts.empty()) {
    return "The search found no move that loses a goat or the game where another would not.";
  }
  const auto of_goats = std::ranges::count(review.doubts, Side::goats,
                                           [](const Doubt& doubt) { return doubt.before.to_move; });
  return fmt::format("The search doubts {} of the goats and {} of the tigers.",
                     count_of(of_goats, "move"), std::ssize(review.doubts) - of_goats);
}

Record annotate(Record record, const SearchReview& review) {
  add_remark(record.moves, MoveTree::root,
             fmt::format("{} {}", describe(review), search_review_caveat));
  for (const auto& [node, before, slip] : review.doubts) {
    add_remark(record.moves, node,
               explain(record.game, slip) + " " + suggest_better(record.game, slip));
    add_variation(record, node, slip.line);
    record.moves.add(record.game, record.moves[node].parent, slip.better);
  }
  return record;
}

}  // namespace bagh
