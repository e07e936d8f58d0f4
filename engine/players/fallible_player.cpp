#include "engine/players/fallible_player.hpp"

#include <algorithm>

#include "engine/players/dice.hpp"
#include "engine/players/draw_policy.hpp"
#include "engine/players/search/alpha_beta.hpp"
#include "engine/players/search/win_proof.hpp"

namespace bagh {
namespace {

/// A win that needs more kills than this is too long to prove.
constexpr int most_kills_to_prove = 3;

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
  const Game& game = live.game();
  const bool hunts = live.to_move() == Side::tigers && has_many_shelters(game.board());
  const bool is_near_win = game.captures_to_win() - live.position().killed <= most_kills_to_prove;
  const std::int64_t for_proof = hunts && is_near_win ? proof_positions_ : 0;
  SearchLimits sight = sight_;
  sight.positions -= for_proof;
  const std::vector<ScoredMove> moves =
      AlphaBeta(live, sight.positions, stop, hunts ? Outlook::hunting : Outlook::usual)
          .search(live.position(), sight)
          .moves;
  const int best = moves.front().score;
  const bool sees_the_end = is_proven_win(std::abs(best));
  if (for_proof > 0 && !sees_the_end) {
    if (const std::optional<Move> win = proven_win(live, for_proof, stop)) {
      return *win;
    }
  }
  if (const std::optional<Move> back = move_toward_repetition(live);
      back && is_harmless(live, *back, sight_, stop)) {
    return *back;
  }
  // Whoever has seen the end hurries toward it, or puts it off.
  const int doubt = sees_the_end ? 0 : sight_.margin;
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
