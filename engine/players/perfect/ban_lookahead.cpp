#include "engine/players/perfect/ban_lookahead.hpp"

#include <algorithm>

#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

/// The reply and the next move. A line this short cannot repeat a position of its own.
constexpr int plies_under_ban = 2;

bool meets_ban(const LiveGame& live, const Position& position, int plies) {
  return plies > 0 && std::ranges::any_of(legal_moves(live.game(), position), [&](Move move) {
           const Position next = after(live.game(), position, move);
           return live.history().is_banned(next) || meets_ban(live, next, plies - 1);
         });
}

Value value_under_ban(const Oracle& oracle, const LiveGame& live, const Position& position,
                      int plies) {
  if (!meets_ban(live, position, plies)) {
    return oracle.value(position);
  }
  Value best = Value::win(opponent(position.to_move), 0);
  for (const Move move : legal_moves(live.game(), position)) {
    if (const Position next = after(live.game(), position, move); !live.history().is_banned(next)) {
      const Value value = value_under_ban(oracle, live, next, plies - 1).earlier();
      best = prefers(position.to_move, value, best) ? value : best;
    }
  }
  return best;
}

}  // namespace

std::vector<RatedMove> rate_under_ban(const Oracle& oracle, const LiveGame& live) {
  std::vector<RatedMove> rated;
  for (const Move move : live.allowed_moves()) {
    rated.push_back(
        {move, after(live.game(), live.position(), move), rate_under_ban(oracle, live, move)});
  }
  return rated;
}

Value rate_under_ban(const Oracle& oracle, const LiveGame& live, Move move) {
  const Position next = after(live.game(), live.position(), move);
  return value_under_ban(oracle, live, next, plies_under_ban).earlier();
}

}  // namespace bagh
