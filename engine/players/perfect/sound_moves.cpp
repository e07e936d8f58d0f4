#include "engine/players/perfect/sound_moves.hpp"

#include <algorithm>
#include <utility>

#include "engine/players/perfect/ban_lookahead.hpp"
#include "engine/players/perfect/repetition_solver.hpp"

namespace bagh {
namespace {

struct SoundChoice {
  std::vector<RatedMove> moves;
  bool is_exact = true;
};

/// In the order that they had.
std::vector<RatedMove> best_of(Side side, std::vector<RatedMove> moves) {
  const auto is_better = [&](Value a, Value b) { return prefers(side, a, b); };
  const Value best = std::ranges::min(moves, is_better, &RatedMove::value).value;
  std::erase_if(moves, [&](const RatedMove& each) { return each.value != best; });
  return moves;
}

/// `wins` are the database's, the shortest first.
SoundChoice choose_win(RepetitionSolver& solver, Side side, const std::vector<RatedMove>& wins) {
  std::vector<RatedMove> proven;
  std::vector<RatedMove> unproven;
  for (const RatedMove& each : wins) {
    if (!proven.empty() && prefers(side, proven.front().value, each.value)) {
      break;
    }
    const std::optional<Value> value = solver.value(each.position);
    if (!value) {
      unproven.push_back(each);
    } else if (value->winner != Winner::draw) {
      proven.push_back({each.move, each.position, value->earlier()});
      proven = best_of(side, std::move(proven));
    }
  }
  if (!proven.empty() || !unproven.empty()) {
    return {proven.empty() ? best_of(side, unproven) : proven, unproven.empty()};
  }
  // Each is a draw, but one that the other side has yet to find.
  SoundChoice spoiled{best_of(side, wins)};
  for (RatedMove& each : spoiled.moves) {
    each.value = Value::draw();
  }
  return spoiled;
}

SoundChoice choose_defence(RepetitionSolver& solver, Side side, std::vector<RatedMove> losses) {
  bool all_proven = true;
  for (RatedMove& each : losses) {
    const std::optional<Value> value = solver.value(each.position);
    each.value = value ? value->earlier() : each.value;
    all_proven = all_proven && value;
  }
  losses = best_of(side, std::move(losses));
  return {losses, all_proven || losses.front().value.winner == Winner::draw};
}

SoundChoice choose_soundly(const Oracle& oracle, const LiveGame& live, const StopFlag& stop) {
  const Side side = live.to_move();
  if (live.repetition() == Repetition::ban) {
    return {best_of(side, rate_under_ban(oracle, live))};
  }
  std::vector<RatedMove> moves = rate_moves(oracle, live.position());
  for (RatedMove& each : moves) {
    each.value = live.would_draw(each.position) ? Value::draw() : each.value;
  }
  const std::vector<RatedMove> best = best_of(side, moves);
  const Winner winner = best.front().value.winner;
  if (winner == Winner::draw) {
    return {best};
  }
  const bool is_winning = winner == as_winner(side);
  RepetitionSolver solver(oracle, live, is_winning ? side : opponent(side), stop);
  if (!solver.history_matters()) {
    return {best};
  }
  std::erase_if(moves, [&](const RatedMove& each) { return each.value.winner != winner; });
  return is_winning ? choose_win(solver, side, moves) : choose_defence(solver, side, moves);
}

}  // namespace

std::vector<RatedMove> sound_moves(const Oracle& oracle, const LiveGame& live,
                                   const StopFlag& stop) {
  return choose_soundly(oracle, live, stop).moves;
}

std::optional<Value> value_in_game(const Oracle& oracle, const LiveGame& live,
                                   const StopFlag& stop) {
  if (live.occurrences(live.position()) >= repetitions_to_draw) {
    return Value::draw();
  }
  if (const std::optional<GameResult> end = live.result();
      end && end->cause == GameResult::Cause::ban) {
    return Value{end->winner, 0};
  }
  const Value value = oracle.value(live.position());
  // Only the ban can make a draw into anything else.
  const bool stays_drawn = value.winner == Winner::draw && live.repetition() == Repetition::draw;
  if (stays_drawn || live.quiet_plies() == 0 || value.plies == 0) {
    return value;
  }
  const SoundChoice choice = choose_soundly(oracle, live, stop);
  return choice.is_exact ? std::optional(choice.moves.front().value) : std::nullopt;
}

}  // namespace bagh
