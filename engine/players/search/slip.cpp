#include "engine/players/search/slip.hpp"

#include <algorithm>
#include <span>

#include "engine/players/search/forced_kills.hpp"
#include "engine/players/search/search.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

constexpr std::int64_t slip_positions = 40'000;
/// A goat must fall this soon for a person to be expected to see it.
constexpr int plies_to_fall = 5;
/// Moves are compared over more, so that one that only puts the loss off is not called better.
constexpr int plies_to_compare = 7;

Slip lost_game(LiveGame live, ScoredMove played, Move better, const StopFlag& stop) {
  Slip slip{played.move, Slip::Loss::game, better, {}, win_score + played.score - 1};
  live.play(played.move);
  for (int left = slip.plies; left > 0 && !live.is_over(); --left) {
    const SearchLimits limits{.depth = left, .positions = slip_positions};
    slip.line.push_back(search(live, limits, stop).moves.front().move);
    live.play(slip.line.back());
  }
  return slip;
}

std::optional<Slip> lost_goat(const Game& game, const Position& position, Move move,
                              std::span<const ScoredMove> best_first) {
  const Position next = after(game, position, move);
  if (!can_force_kills(game, next, 1, plies_to_fall)) {
    return std::nullopt;
  }
  int fewest = most_forced_kills(game, next, plies_to_compare);
  std::optional<Move> better;
  for (const ScoredMove& other : best_first) {
    const Position instead = after(game, position, other.move);
    if (fewest > 0 && !is_proven_win(-other.score) &&
        !can_force_kills(game, instead, fewest, plies_to_compare)) {
      fewest = most_forced_kills(game, instead, plies_to_compare);
      better = other.move;
    }
  }
  if (!better) {
    return std::nullopt;
  }
  const std::vector<Move> line = forcing_line(game, next, fewest + 1, plies_to_compare);
  return Slip{move, Slip::Loss::goat, *better, line, static_cast<int>(line.size())};
}

}  // namespace

std::string_view name_of(Slip::Loss loss) {
  return loss == Slip::Loss::goat ? "goat" : "game";
}

std::optional<Slip> find_slip(const LiveGame& live, Move move, const StopFlag& stop) {
  const SearchLimits limits{.positions = slip_positions, .margin = 2 * win_score};
  const std::vector<ScoredMove> moves = search(live, limits, stop).moves;
  const ScoredMove played = *std::ranges::find(moves, move, &ScoredMove::move);
  if (is_proven_win(-moves.front().score) || is_proven_win(played.score) ||
      live.history().would_draw(after(live.game(), live.position(), move))) {
    return std::nullopt;
  }
  if (is_proven_win(-played.score)) {
    return lost_game(live, played, moves.front().move, stop);
  }
  return live.to_move() == Side::goats ? lost_goat(live.game(), live.position(), move, moves)
                                       : std::nullopt;
}

}  // namespace bagh
