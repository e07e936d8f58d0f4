#include "engine/players/fallible_player.hpp"

#include <algorithm>

#include "engine/players/dice.hpp"
#include "engine/players/draw_policy.hpp"

namespace bagh {
namespace {

/// Whether the move costs nothing, once repeating is no longer thought a loss.
bool is_harmless(const LiveGame& live, Move move, SearchLimits sight, const StopFlag& stop) {
  sight.margin = goat_score / 2;
  const SearchResult seen = search(LiveGame(live.game(), live.position()), sight, stop);
  const int best = seen.moves.front().score;
  return !is_proven_win(best) && std::ranges::any_of(seen.moves, [&](const ScoredMove& each) {
    return each.move == move && each.score >= best - sight.margin;
  });
}

}  // namespace

Move FalliblePlayer::choose(const LiveGame& live, const StopFlag& stop) const {
  live.check_going_on();
  if (const std::optional<Move> back = move_toward_repetition(live);
      back && is_harmless(live, *back, sight_, stop)) {
    return *back;
  }
  const std::vector<ScoredMove> moves = search(live, sight_, stop).moves;
  const int best = moves.front().score;
  // Whoever has seen the end hurries toward it, or puts it off.
  const int doubt = is_proven_win(std::abs(best)) ? 0 : sight_.margin;
  Dice dice(seed_, live);
  Move chosen = moves.front().move;
  double highest = best;
  for (const ScoredMove& each : moves) {
    const double judged = each.score + dice.fraction() * (doubt + 1);
    if (judged > highest) {
      chosen = each.move;
      highest = judged;
    }
  }
  return chosen;
}

}  // namespace bagh
