#include "analysis/causes/only_move.hpp"

#include <algorithm>
#include <optional>

#include "engine/rules/moves.hpp"
#include "engine/rules/not_arrived.hpp"

namespace bagh {

std::optional<Move> only_move_keeping(const Oracle& oracle, const Position& position,
                                      Winner result) {
  const std::vector<Move> moves = legal_moves(oracle.game(), position);
  if (moves.size() < 2 || result == as_winner(opponent(position.to_move))) {
    return std::nullopt;
  }
  std::optional<Move> found;
  for (const Move move : moves) {
    if (oracle.value(after(oracle.game(), position, move)).winner == result) {
      if (found) {
        return std::nullopt;
      }
      found = move;
    }
  }
  return found;
}

std::optional<Move> only_move_keeping_kills(const Oracle& oracle, const Position& position) {
  const std::vector<RatedMove> moves = rate_moves(oracle, position);
  const bool is_only = moves.size() > 1 && kills_conceded(moves[0].value, moves[1].value) > 0;
  return is_only ? std::optional(moves[0].move) : std::nullopt;
}

Move best_move(const Oracle& oracle, const Position& position, std::span<const Position> seen) {
  if (oracle.countdown(position) > 0) {
    return best_of(oracle, position, rate_moves(oracle, position)).front().move;
  }
  const Value value = oracle.value(position);
  std::vector<Move> moves = legal_moves(oracle.game(), position);
  std::ranges::stable_partition(moves, &Move::is_kill);
  std::optional<Move> best;
  ask_together(moves, [&](Move move) {
    const Position next = after(oracle.game(), position, move);
    if (!best && std::ranges::find(seen, next) == seen.end() &&
        oracle.value(next).earlier() == value) {
      best = move;
    }
  });
  return best ? *best : rate_moves(oracle, position).front().move;
}

}  // namespace bagh
