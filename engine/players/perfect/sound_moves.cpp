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

/// `wins` are the database's, the shortest first.
SoundChoice choose_win(const Oracle& oracle, RepetitionSolver& solver, const Position& position,
                       const std::vector<RatedMove>& wins) {
  std::vector<RatedMove> proven;
  std::vector<RatedMove> unproven;
  for (const RatedMove& each : wins) {
    if (!proven.empty() && prefers(position.to_move, proven.front().value, each.value)) {
      break;
    }
    const std::optional<Value> value = solver.value(each.position);
    if (!value) {
      unproven.push_back(each);
    } else if (value->winner != Winner::draw) {
      proven.push_back({each.move, each.position, value->earlier()});
      proven = best_of(oracle, position, std::move(proven));
    }
  }
  if (!proven.empty() || !unproven.empty()) {
    return {proven.empty() ? best_of(oracle, position, unproven) : proven, unproven.empty()};
  }
  // Each is a draw, but one that the other side has yet to find.
  SoundChoice spoiled{best_of(oracle, position, wins)};
  for (RatedMove& each : spoiled.moves) {
    each.value = Value::draw();
  }
  return spoiled;
}

SoundChoice choose_defence(const Oracle& oracle, RepetitionSolver& solver, const Position& position,
                           std::vector<RatedMove> losses) {
  bool all_proven = true;
  for (RatedMove& each : losses) {
    const std::optional<Value> value = solver.value(each.position);
    each.value = value ? value->earlier() : each.value;
    all_proven = all_proven && value;
  }
  losses = best_of(oracle, position, std::move(losses));
  return {losses, all_proven || losses.front().value.winner == Winner::draw};
}

SoundChoice choose_soundly(const Oracle& oracle, const LiveGame& live, const StopFlag& stop) {
  const Position& position = live.position();
  const Side side = position.to_move;
  if (live.repetition() == Repetition::ban) {
    return {best_of(oracle, position, rate_under_ban(oracle, live))};
  }
  std::vector<RatedMove> moves = rate_moves(oracle, position);
  for (RatedMove& each : moves) {
    each.value =
        live.history().would_draw(each.position) ? Value::draw(each.position.killed) : each.value;
  }
  const std::vector<RatedMove> best = best_of(oracle, position, moves);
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
  return is_winning ? choose_win(oracle, solver, position, moves)
                    : choose_defence(oracle, solver, position, moves);
}

}  // namespace

std::vector<RatedMove> sound_moves(const Oracle& oracle, const LiveGame& live,
                                   const StopFlag& stop) {
  return choose_soundly(oracle, live, stop).moves;
}

std::optional<Value> value_in_game(const Oracle& oracle, const LiveGame& live,
                                   const StopFlag& stop) {
  if (live.history().is_drawn()) {
    return Value::draw(live.position().killed);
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
