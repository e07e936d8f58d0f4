#include "engine/players/perfect/perfect_player.hpp"

#include <algorithm>

#include "engine/players/dice.hpp"
#include "engine/players/draw_policy.hpp"
#include "engine/players/perfect/problem_tree.hpp"
#include "engine/players/perfect/sound_moves.hpp"
#include "engine/players/search/search.hpp"

namespace bagh {
namespace {

/// Moves whose chances differ by less than this share take turns, so that games vary.
constexpr double variety = 0.03;

/// Of moves that win or lose alike, those that look best. Where the database has no distances,
/// this is what takes the kill that is there, and does not give goats away.
std::vector<Move> most_natural(const LiveGame& live, const std::vector<RatedMove>& moves,
                               const StopFlag& stop) {
  const SearchLimits limits{.depth = 4, .positions = 20'000, .margin = 2 * win_score};
  std::vector<Move> natural;
  int best = 0;
  for (const ScoredMove& each : search(live, limits, stop).moves) {
    const bool is_sound = std::ranges::find(moves, each.move, &RatedMove::move) != moves.end();
    if (is_sound && (natural.empty() || each.score == best)) {
      natural.push_back(each.move);
      best = each.score;
    }
  }
  return natural;
}

}  // namespace

Move PerfectPlayer::choose(const LiveGame& live, const StopFlag& stop) const {
  live.check_going_on();
  const std::vector<RatedMove> moves = sound_moves(oracle_, live, stop);
  if (moves.size() == 1) {
    return moves.front().move;
  }
  Dice dice(seed_, live);
  if (moves.front().value.winner != Winner::draw) {
    return dice.pick(most_natural(live, moves, stop));
  }
  if (const std::optional<Move> back = move_toward_repetition(live);
      back && std::ranges::find(moves, *back, &RatedMove::move) != moves.end()) {
    return *back;
  }
  std::vector<double> chances = winning_chances(oracle_, live, moves, effort_, stop);
  for (double& chance : chances) {
    chance *= 1 + variety * dice.fraction();
  }
  return moves[std::ranges::max_element(chances) - chances.begin()].move;
}

}  // namespace bagh
