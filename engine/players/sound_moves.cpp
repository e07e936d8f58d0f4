#include "engine/players/sound_moves.hpp"

#include <algorithm>
#include <limits>
#include <unordered_map>

namespace bagh {
namespace {

bool would_draw(const LiveGame& live, const Position& position) {
  return live.occurrences(position) >= repetitions_to_draw - 1;
}

/// Tells whether a win can be forced without touching a position that has stood twice. That takes
/// work only in a game where somebody else has wandered about in won positions.
class WinChecker {
 public:
  WinChecker(const Oracle& oracle, const LiveGame& live) : oracle_(oracle), live_(live) {
    for (const Position& position : live.positions().last(live.quiet_plies() + 1)) {
      if (would_draw(live, position)) {
        const Value value = oracle.value(position);
        if (value.winner == as_winner(live.to_move()) && value.plies) {
          nearest_danger_ = std::min(nearest_danger_, *value.plies);
        }
      }
    }
  }

  /// For a move that the database calls a win for the side to move in the game.
  bool still_wins(const RatedMove& move) {
    const Position& position = move.position;
    if (would_draw(live_, position)) {
      return false;
    }
    // The distance only falls from here, and nothing comes back after a kill or a placement.
    if (!move.value.plies || *move.value.plies <= nearest_danger_ || move.move.is_kill() ||
        move.move.is_placement()) {
      return true;
    }
    if (const auto known = verdicts_.find(position); known != verdicts_.end()) {
      return known->second;
    }
    if (++examined_ > most_examined) {
      return true;
    }
    const std::vector<RatedMove> next = rate_moves(oracle_, position);
    const auto closes_in = [&](const RatedMove& each) {
      return prefers(live_.to_move(), each.value, move.value) && still_wins(each);
    };
    const bool wins = position.to_move == live_.to_move() ? std::ranges::any_of(next, closes_in)
                                                          : std::ranges::all_of(next, closes_in);
    return verdicts_[position] = wins;
  }

 private:
  /// Keeps the reply prompt. What lies further off is examined on a later move.
  static constexpr int most_examined = 500;

  const Oracle& oracle_;
  const LiveGame& live_;
  int nearest_danger_ = std::numeric_limits<int>::max();
  int examined_ = 0;
  std::unordered_map<Position, bool> verdicts_;
};

}  // namespace

std::vector<RatedMove> sound_moves(const Oracle& oracle, const LiveGame& live) {
  const Side side = live.to_move();
  std::vector<RatedMove> moves = rate_moves(oracle, live.position());
  WinChecker checker(oracle, live);
  const auto wins = [&](const RatedMove& each) { return each.value.winner == as_winner(side); };
  const auto falls_short = [&](const RatedMove& each) {
    return !wins(each) || !checker.still_wins(each);
  };
  if (!std::ranges::all_of(moves, falls_short)) {
    std::erase_if(moves, falls_short);
  }
  for (RatedMove& each : moves) {
    if (would_draw(live, each.position)) {
      each.value = Value::draw();
    }
  }
  const Value best = std::ranges::min(moves, [&](const RatedMove& a, const RatedMove& b) {
                       return prefers(side, a.value, b.value);
                     }).value;
  std::erase_if(moves, [&](const RatedMove& each) { return each.value != best; });
  return moves;
}

}  // namespace bagh
