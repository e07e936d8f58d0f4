#include "analysis/review/story_line.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "analysis/review/only_move.hpp"
#include "engine/play/live_game.hpp"
#include "engine/players/search/alpha_beta.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

/// Chooses among moves that the database cannot tell apart.
class TieBreaker {
 public:
  TieBreaker(const Oracle& oracle, const Position& start)
      : oracle_(oracle), live_(oracle.game(), start), search_(live_, 0, never_) {}

  /// The likeliest move that keeps `value`, the position's, to a new position if there is one.
  /// Nothing if each would draw by repetition.
  std::optional<Move> choose(const Position& position, Value value,
                             std::span<const Position> seen) {
    std::vector<ScoredMove> moves = search_.search(position, limits).moves;
    // A goat that can be had is taken, so that no line looks safer than it is.
    std::ranges::stable_partition(moves, &Move::is_kill, &ScoredMove::move);
    const bool is_lost = value.winner == as_winner(opponent(position.to_move));
    for (int stood = 0; stood + 1 < repetitions_to_draw; ++stood) {
      for (const ScoredMove& each : moves) {
        const Position next = after(oracle_.game(), position, each.move);
        if (std::ranges::count(seen, next) == stood &&
            (is_lost || !prefers(position.to_move, value, oracle_.value(next)))) {
          return each.move;
        }
      }
    }
    return std::nullopt;
  }

 private:
  /// Deep enough to make a fork, and to see one coming.
  static constexpr SearchLimits limits{.depth = 3, .margin = 2 * win_score};

  const Oracle& oracle_;
  const LiveGame live_;
  const StopFlag never_;
  AlphaBeta search_;
};

/// Adds best moves to `moves`, which have led through `seen`.
void play_on(const Oracle& oracle, Winner result, int drawn_plies, std::vector<Position> seen,
             std::vector<Move>& moves) {
  const Game& game = oracle.game();
  std::optional<TieBreaker> ties;
  // It ends: distances are known once the shed is empty, and then each move shortens them.
  while (!ending_of(game, seen.back()) &&
         (result != Winner::draw || std::ssize(moves) < drawn_plies)) {
    const Position position = seen.back();
    std::optional<Move> move;
    if (const Value value = oracle.value(position); value.plies || oracle.countdown(position) > 0) {
      move = best_move(oracle, position);
    } else {
      move = (ties ? *ties : ties.emplace(oracle, position)).choose(position, value, seen);
    }
    if (!move) {
      return;
    }
    moves.push_back(*move);
    seen.push_back(after(game, position, *move));
  }
}

std::vector<Milestone> milestones_along(const Game& game, Position position,
                                        std::span<const Move> moves) {
  std::vector<Milestone> milestones;
  int most_trapped = trapped_tigers(game, position).size();
  int ply = 0;
  for (const Move move : moves) {
    const bool by_goats = position.to_move == Side::goats;
    position = after(game, position, move);
    ++ply;
    if (move.is_kill()) {
      milestones.push_back({ply, Milestone::Event::kill, move, position.killed});
    }
    if (const int trapped = trapped_tigers(game, position).size();
        by_goats && trapped > most_trapped) {
      most_trapped = trapped;
      milestones.push_back({ply, Milestone::Event::trap, move, trapped});
    }
    if (ending_of(game, position)) {
      milestones.push_back({ply, Milestone::Event::end, move});
    }
  }
  return milestones;
}

}  // namespace

std::string_view name_of(Milestone::Event event) {
  constexpr std::array names{"kill", "trap", "end"};
  return names.at(static_cast<std::size_t>(event));
}

std::vector<Move> StoryLine::moves_to(int plies) const {
  std::vector<Move> way{first};
  way.insert(way.end(), moves.begin(),
             moves.begin() + std::min<std::ptrdiff_t>(plies, std::ssize(moves)));
  return way;
}

StoryLine line_after(const Oracle& oracle, const Position& position, Move first, int drawn_plies,
                     std::span<const Move> opening) {
  const Game& game = oracle.game();
  const Position start = after(game, position, first);
  StoryLine line{first, oracle.value(start).earlier(), {opening.begin(), opening.end()}, {}};
  std::vector<Position> seen{start};
  for (const Move move : opening) {
    seen.push_back(after(game, seen.back(), move));
  }
  play_on(oracle, line.value.winner, drawn_plies, std::move(seen), line.moves);
  line.milestones = milestones_along(game, start, line.moves);
  return line;
}

}  // namespace bagh
