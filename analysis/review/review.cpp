#include "analysis/review/review.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "analysis/causes/only_move.hpp"
#include "analysis/review/narrowing.hpp"
#include "engine/play/live_game.hpp"
#include "engine/players/perfect/ban_lookahead.hpp"
#include "engine/players/search/forced_kills.hpp"
#include "engine/rules/moves.hpp"
#include "engine/rules/not_arrived.hpp"

namespace bagh {
namespace {

/// Whether `a` is a worse result than `b` for the side, whatever the distances.
bool is_worse_result(Side side, Winner a, Winner b) {
  return prefers(side, Value{b}, Value{a});
}

/// What the database does not know of a move: the game around it.
struct Surroundings {
  const Game& game;
  History stood;  ///< Stays at the start in a game that was played with no rule of repetition.
  bool before_repetition = false;  ///< The reply to this move ended the game by repetition.
  bool before_kill = false;        ///< The reply to this move was a kill.
};

/// The result of a move in this game. A win that lets the other side repeat counts as thrown away
/// only when that is what came next.
Winner result_in_game(const Surroundings& around, Side mover, const RatedMove& rated) {
  bool drawn = around.stood.would_draw(rated.position);
  if (around.before_repetition && rated.value.winner == as_winner(mover)) {
    for_each_move(around.game, rated.position, [&](Move reply) {
      drawn = drawn || around.stood.would_draw(after(around.game, rated.position, reply));
    });
  }
  return drawn ? Winner::draw : rated.value.winner;
}

/// A tigers' move that makes a third repetition leaves them with the kills made.
Value value_in_kills(const Surroundings& around, const RatedMove& rated) {
  const bool is_by_tigers = rated.position.to_move == Side::goats;
  return is_by_tigers && around.stood.would_draw(rated.position)
             ? Value::draw(rated.position.killed)
             : rated.value;
}

/// A tiger that is shut in on the way to a tiger win is not the point of the line.
std::vector<Move> punishing_line(const Oracle& oracle, Position position, Side punisher) {
  const Game& game = oracle.game();
  std::vector<Move> line;
  std::vector<Position> seen{position};
  const bool drawn = oracle.value(position).winner == Winner::draw;
  while (!ending_of(game, position) && std::ranges::count(seen, position) < repetitions_to_draw &&
         (!drawn || line.size() < drawn_line_plies)) {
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

/// Best first.
std::vector<RatedMove> rate_allowed_moves(const Oracle& oracle, const ReviewedMove& reviewed) {
  return reviewed.under_ban.empty() ? rate_moves(oracle, reviewed.before) : reviewed.under_ban;
}

int count_allowed_moves(const Game& game, const ReviewedMove& reviewed) {
  return static_cast<int>(std::ranges::count_if(legal_moves(game, reviewed.before), [&](Move move) {
    return !reviewed.is_banned(after(game, reviewed.before, move));
  }));
}

/// `live` stands before the move.
void follow_ban(const Oracle& oracle, const LiveGame& live, ReviewedMove& reviewed) {
  // No position from before a placement or a kill can stand again.
  if (live.quiet_plies() == 0) {
    return;
  }
  reviewed.under_ban = rate_under_ban(oracle, live);
  const auto is_better = [&](Value a, Value b) { return prefers(reviewed.side(), a, b); };
  std::ranges::stable_sort(reviewed.under_ban, is_better, &RatedMove::value);
  reviewed.best = reviewed.under_ban.front().value;
  reviewed.value = value_instead(oracle, reviewed, reviewed.move);
}

void judge(const Surroundings& around, ReviewedMove& reviewed) {
  const Side side = reviewed.side();
  const RatedMove played{reviewed.move, after(around.game, reviewed.before, reviewed.move),
                         reviewed.value};
  const Winner result = result_in_game(around, side, played);
  reviewed.repeats = result != reviewed.value.winner || around.stood.would_draw(played.position);
  reviewed.conceded = kills_conceded(reviewed.best, value_in_kills(around, played));
  if (is_worse_result(side, result, reviewed.best.winner)) {
    reviewed.verdict = Verdict::blunder;
  } else if (reviewed.best.winner == Winner::draw) {
    return;
  } else if (!reviewed.best.plies) {
    // Only a win at once is known to be the shortest.
    reviewed.unranked = result != as_winner(side) || reviewed.value.plies != 1;
  } else if (!reviewed.repeats && prefers(side, reviewed.best, reviewed.value)) {
    reviewed.verdict = Verdict::slower;
  }
}

bool offers_a_goat(const Game& game, const Position& position) {
  return can_force_kills(game, position, 1, 1);
}

void add_alternatives(const Oracle& oracle, const Surroundings& around, ReviewedMove& reviewed) {
  const Game& game = around.game;
  const Side side = reviewed.side();
  if (reviewed.is_lost() && reviewed.verdict == Verdict::best) {
    const int legal = count_allowed_moves(game, reviewed);
    reviewed.room = {legal, legal};
    return;
  }
  const std::vector<RatedMove> all = rate_allowed_moves(oracle, reviewed);
  const bool gives_goat = around.before_kill && reviewed.verdict != Verdict::blunder &&
                          side == Side::goats && !reviewed.is_lost();
  reviewed.room.legal = static_cast<int>(all.size());
  for (const RatedMove& rated : all) {
    if (is_worse_result(side, result_in_game(around, side, rated), reviewed.best.winner)) {
      continue;
    }
    ++reviewed.room.safe;
    if (reviewed.verdict == Verdict::blunder ||
        (reviewed.verdict == Verdict::slower && rated.value == reviewed.best)) {
      reviewed.better.push_back(rated.move);
    }
    if (reviewed.concedes() && value_in_kills(around, rated) == reviewed.best) {
      reviewed.conceding_nothing.push_back(rated.move);
    }
    // A sacrifice on the quickest way to a win costs nothing.
    if (gives_goat && !reviewed.saving_move && !prefers(side, reviewed.value, rated.value) &&
        !offers_a_goat(game, rated.position)) {
      reviewed.saving_move = rated.move;
    }
  }
  reviewed.only_move = reviewed.verdict == Verdict::best && all.size() > 1 &&
                       all[0].move == reviewed.move && all[1].value.winner != reviewed.best.winner;
}

void add_lines(const Oracle& oracle, ReviewedMove& reviewed) {
  if (reviewed.verdict != Verdict::blunder || reviewed.repeats ||
      turns_on_ban(oracle, reviewed, reviewed.move)) {
    return;
  }
  const Game& game = oracle.game();
  const Position next = after(game, reviewed.before, reviewed.move);
  reviewed.punishment = punishing_line(oracle, next, opponent(reviewed.side()));
  reviewed.punishment.resize(reviewed.allowed_plies(game, reviewed.move, reviewed.punishment));
  if (reviewed.value.winner != Winner::draw) {
    StoryLine line = line_after(oracle, reviewed.before, reviewed.move);
    if (reviewed.allowed_plies(game, reviewed.move, line.moves) == std::ssize(line.moves)) {
      reviewed.losing_line = std::move(line);
    }
  }
}

std::optional<int> sum_if_known(std::optional<int> a, std::optional<int> b) {
  return a && b ? std::optional(*a + *b) : std::nullopt;
}

SideSummary summary_of(Side side, const std::vector<ReviewedMove>& moves) {
  SideSummary summary;
  for (const ReviewedMove& reviewed : moves) {
    if (reviewed.side() == side) {
      summary += {.moves = 1,
                  .best = reviewed.verdict == Verdict::best ? 1 : 0,
                  .slower = reviewed.verdict == Verdict::slower ? 1 : 0,
                  .blunders = reviewed.verdict == Verdict::blunder ? 1 : 0,
                  .only_moves = reviewed.only_move ? 1 : 0,
                  .unranked = reviewed.unranked ? 1 : 0,
                  .concessions = reviewed.concedes() ? 1 : reviewed.conceded,
                  .when_lost = reviewed.is_lost() ? 1 : 0};
    }
  }
  return summary;
}

Review judge_moves(const Oracle& oracle, const Record& record,
                   const std::function<ReviewDetail(std::size_t)>& detail_of) {
  check_ban(record);
  const NodeId last = record.moves.end_of_line();
  const auto history = std::make_shared<const History>(history_of(record, last));
  const std::vector<NodeId> line = record.moves.path_to(last);
  const std::optional<std::size_t> repetition = first_repetition(record);
  const bool repeated = repetition && *repetition + 1 == line.size();
  const std::optional<GameResult> end =
      repeated ? GameResult{Winner::draw, GameResult::Cause::repetition} : result_at(record, last);

  std::vector<Value> values;

  std::vector<NodeId> nodes{MoveTree::root};
  nodes.insert(nodes.end(), line.begin(), line.end());
  ask_together(nodes,
               [&](NodeId node) { values.push_back(oracle.value(record.moves[node].position)); });

  Review review;
  review.start = values.front();
  review.result = end ? end->winner : record.result;
  review.ending = end ? describe_cause(record.game, *end) : "";
  review.ignored_repetition = repeated ? std::nullopt : repetition;
  review.ignores_ban = record.repetition == Repetition::ban;
  const bool ended_by_ban = end && end->cause == GameResult::Cause::ban;
  Surroundings around{record.game, {record.start(), Repetition::draw}};
  LiveGame live(record.game, record.start(), record.repetition);  // Played only under the ban.
  Position position = record.start();
  Value standing = review.start;
  for (const NodeId node : line) {
    around.before_repetition = repeated && review.moves.size() + 2 == line.size();
    const std::size_t reply = review.moves.size() + 1;
    around.before_kill = reply < line.size() && record.moves[line[reply]].move.is_kill();
    const Value next = values[reply];
    ReviewedMove reviewed{node, position, record.moves[node].move, next.earlier(), standing};
    reviewed.history = history;
    reviewed.index = static_cast<int>(review.moves.size());
    reviewed.wins_by_ban = ended_by_ban && node == line.back();
    if (review.ignores_ban) {
      follow_ban(oracle, live, reviewed);
      live.play(reviewed.move);
    }
    judge(around, reviewed);
    const ReviewDetail detail = detail_of(review.moves.size());
    if (detail != ReviewDetail::verdicts) {
      add_alternatives(oracle, around, reviewed);
    }
    if (detail == ReviewDetail::full) {
      add_lines(oracle, reviewed);
    }
    if (reviewed.verdict == Verdict::blunder) {
      review.deciding_move = review.moves.size();
    }
    review.moves.push_back(std::move(reviewed));
    position = record.moves[node].position;
    standing = next;
    if (!review.ignored_repetition) {
      around.stood.add(position);
    }
  }
  review.tigers = summary_of(Side::tigers, review.moves);
  review.goats = summary_of(Side::goats, review.moves);
  return review;
}

}  // namespace

int ReviewedMove::allowed_plies(const Game& game, Move first, std::span<const Move> rest) const {
  std::vector<Move> line{first};
  line.insert(line.end(), rest.begin(), rest.end());
  return history->allowed_plies(game, index, line) - 1;
}

SideSummary& SideSummary::operator+=(const SideSummary& other) {
  moves += other.moves;
  best += other.best;
  slower += other.slower;
  blunders += other.blunders;
  only_moves += other.only_moves;
  unranked += other.unranked;
  when_lost += other.when_lost;
  concessions = sum_if_known(concessions, other.concessions);
  return *this;
}

std::optional<double> SideSummary::accuracy() const {
  const double open = moves - when_lost;
  return open > 0 ? std::optional((open - blunders - concessions.value_or(0)) / open)
                  : std::nullopt;
}

bool Review::was_decided_by_blunder() const {
  return deciding_move && !ignores_ban && (result == moves.back().value.winner || !ending.empty());
}

Review review_game(const Oracle& oracle, const Record& record, ReviewDetail detail) {
  Review review = judge_moves(oracle, record, [&](std::size_t) { return detail; });
  if (detail != ReviewDetail::verdicts) {
    mark_narrowing_moves(review.moves);
  }
  return review;
}

ReviewedMove review_move(const Oracle& oracle, const Record& record, std::size_t index) {
  const auto detail_of = [&](std::size_t each) {
    return each == index ? ReviewDetail::no_lines : ReviewDetail::verdicts;
  };
  return judge_moves(oracle, record, detail_of).moves.at(index);
}

bool turns_on_ban(const Oracle& oracle, const ReviewedMove& reviewed, Move move) {
  const auto rated = std::ranges::find(reviewed.under_ban, move, &RatedMove::move);
  return rated != reviewed.under_ban.end() &&
         rated->value.winner != oracle.value(rated->position).winner;
}

Value value_instead(const Oracle& oracle, const ReviewedMove& reviewed, Move move) {
  const auto rated = std::ranges::find(reviewed.under_ban, move, &RatedMove::move);
  return rated != reviewed.under_ban.end()
             ? rated->value
             : oracle.value(after(oracle.game(), reviewed.before, move)).earlier();
}

std::string_view name_of(Verdict verdict) {
  if (verdict == Verdict::best) {
    return "best";
  }
  return verdict == Verdict::slower ? "slower" : "blunder";
}

std::string_view mark_of(const ReviewedMove& reviewed) {
  if (reviewed.concedes()) {
    return "?";
  }
  if (reviewed.verdict == Verdict::best) {
    return reviewed.only_move ? "!" : "";
  }
  return reviewed.verdict == Verdict::slower ? "?!" : "??";
}

}  // namespace bagh
