#include "analysis/review/review.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "analysis/review/only_move.hpp"
#include "engine/play/live_game.hpp"
#include "engine/rules/moves.hpp"
#include "io/errors.hpp"

namespace bagh {
namespace {

/// Whether `a` is a worse result than `b` for the side, whatever the distances.
bool is_worse_result(Side side, Winner a, Winner b) {
  return prefers(side, Value{b}, Value{a});
}

bool would_repeat(const LiveGame& live, const Position& position) {
  return live.occurrences(position) + 1 >= repetitions_to_draw;
}

/// The result of a move in this game, whose history the database does not know. A win that lets the
/// other side repeat counts as thrown away only `before_repetition`: when that is what came next.
Winner result_in_game(const LiveGame& live, const RatedMove& rated, bool before_repetition) {
  bool drawn = would_repeat(live, rated.position);
  if (before_repetition && rated.value.winner == as_winner(live.to_move())) {
    for_each_move(live.game(), rated.position, [&](Move reply) {
      drawn = drawn || would_repeat(live, after(live.game(), rated.position, reply));
    });
  }
  return drawn ? Winner::draw : rated.value.winner;
}

/// A tiger that is shut in on the way to a tiger win is not the point of the line.
std::vector<Move> punishing_line(const Oracle& oracle, Position position, Side punisher) {
  const Game& game = oracle.game();
  std::vector<Move> line;
  std::vector<Position> seen{position};
  const bool drawn = oracle.value(position).winner == Winner::draw;
  while (!ending_of(game, position) && (!drawn || line.size() < drawn_line_plies)) {
    const Move move = best_move(oracle, position, seen);
    const Position next = after(game, position, move);
    const bool traps = punisher == Side::goats && position.to_move == Side::goats &&
                       !(trapped_tigers(game, next) - trapped_tigers(game, position)).empty();
    line.push_back(move);
    if (move.is_kill() || traps) {
      break;
    }
    position = seen.emplace_back(next);
  }
  return line;
}

void judge(const Oracle& oracle, const LiveGame& live, bool before_repetition,
           ReviewedMove& reviewed) {
  const Side side = reviewed.side();
  const RatedMove played{reviewed.move, after(live.game(), reviewed.before, reviewed.move),
                         reviewed.value};
  const Winner result = result_in_game(live, played, before_repetition);
  reviewed.repeats = result != reviewed.value.winner || would_repeat(live, played.position);
  if (is_worse_result(side, result, reviewed.best.winner)) {
    reviewed.verdict = Verdict::blunder;
  } else if (!reviewed.repeats && prefers(side, reviewed.best, reviewed.value)) {
    reviewed.verdict = Verdict::slower;
  } else {
    reviewed.only_move =
        only_move_keeping(oracle, reviewed.before, reviewed.best.winner) == reviewed.move;
    return;
  }
  for (const RatedMove& rated : rate_moves(oracle, reviewed.before)) {
    const bool holds = !is_worse_result(side, result_in_game(live, rated, before_repetition),
                                        reviewed.best.winner);
    if (holds && (reviewed.verdict == Verdict::blunder || rated.value == reviewed.best)) {
      reviewed.better.push_back(rated.move);
    }
  }
  if (reviewed.verdict == Verdict::blunder && !reviewed.repeats) {
    reviewed.punishment = punishing_line(oracle, played.position, opponent(side));
  }
}

void add_to_summary(const ReviewedMove& reviewed, SideSummary& summary) {
  ++summary.moves;
  summary.best += reviewed.verdict == Verdict::best ? 1 : 0;
  summary.slower += reviewed.verdict == Verdict::slower ? 1 : 0;
  summary.blunders += reviewed.verdict == Verdict::blunder ? 1 : 0;
  summary.only_moves += reviewed.only_move ? 1 : 0;
}

/// How the moves end the game, if they do.
std::optional<GameResult> play_out(const Record& record, const std::vector<NodeId>& line) {
  LiveGame live(record.game, record.start());
  for (const NodeId node : line) {
    try {
      live.play(record.moves[node].move);
    } catch (const InputError& error) {
      throw InputError(
          fmt::format("move {}: {}", format_numbered_move(record, node), error.what()));
    }
  }
  return live.result();
}

}  // namespace

Review review_game(const Oracle& oracle, const Record& record) {
  const std::vector<NodeId> line = record.moves.path_to(record.moves.end_of_line());
  const std::optional<GameResult> end = play_out(record, line);
  const bool repeated = end && end->cause == GameResult::Cause::repetition;

  Review review;
  review.start = oracle.value(record.start());
  review.result = end ? end->winner : record.result;
  review.ending = end ? describe_cause(record.game, *end) : "";
  LiveGame live(record.game, record.start());
  Value standing = review.start;
  for (const NodeId node : line) {
    const Value next = oracle.value(record.moves[node].position);
    ReviewedMove reviewed{node, live.position(), record.moves[node].move, next.earlier(), standing};
    judge(oracle, live, repeated && review.moves.size() + 2 == line.size(), reviewed);
    add_to_summary(reviewed, reviewed.side() == Side::tigers ? review.tigers : review.goats);
    if (reviewed.verdict == Verdict::blunder) {
      review.deciding_move = review.moves.size();
    }
    review.has_distances &= standing.winner == Winner::draw || standing.plies.has_value();
    live.play(reviewed.move);
    review.moves.push_back(std::move(reviewed));
    standing = next;
  }
  return review;
}

bool would_hold(const Oracle& oracle, const ReviewedMove& reviewed, Move move) {
  if (reviewed.verdict == Verdict::blunder) {
    return std::ranges::find(reviewed.better, move) != reviewed.better.end();
  }
  return oracle.value(after(oracle.game(), reviewed.before, move)).winner == reviewed.best.winner;
}

}  // namespace bagh
