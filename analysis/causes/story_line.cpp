#include "analysis/causes/story_line.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "analysis/causes/forcing.hpp"
#include "analysis/causes/only_move.hpp"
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
    // A goat that can be had is taken, and none is given before it must be.
    std::ranges::stable_partition(moves, [&](const ScoredMove& each) {
      return position.to_move == Side::tigers
                 ? each.move.is_kill()
                 : threats_in(oracle_.game(), after(oracle_.game(), position, each.move)).empty();
    });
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

/// Best moves from a position with that value.
std::vector<Move> play_on(const Oracle& oracle, const Position& start, Value result,
                          std::optional<int> drawn_plies) {
  const Game& game = oracle.game();
  std::optional<TieBreaker> ties;
  std::vector<Position> seen{start};
  std::vector<Move> moves;
  const auto is_told = [&] {
    if (result.winner != Winner::draw) {
      return false;
    }
    return drawn_plies || !result.forced_kills
               ? std::ssize(moves) >= drawn_plies.value_or(drawn_line_plies)
               : !owes_kill(seen.back(), result);
  };
  // It ends: once the shed is empty, each move shortens a distance or a countdown.
  while (!ending_of(game, seen.back()) && !is_told()) {
    const Position position = seen.back();
    std::optional<Move> move;
    if (const Value value = oracle.value(position); value.plies || oracle.countdown(position) > 0) {
      move = best_move(oracle, position);
    } else {
      move = (ties ? *ties : ties.emplace(oracle, position)).choose(position, value, seen);
    }
    if (!move) {
      break;
    }
    moves.push_back(*move);
    seen.push_back(after(game, position, *move));
  }
  return moves;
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

std::vector<Move> StoryLine::whole() const {
  std::vector<Move> way{first};
  way.insert(way.end(), moves.begin(), moves.end());
  return way;
}

StoryLine line_after(const Oracle& oracle, const Position& position, Move first,
                     std::optional<int> drawn_plies) {
  const Game& game = oracle.game();
  const Position start = after(game, position, first);
  StoryLine line{first, oracle.value(start).earlier(), {}, {}};
  line.moves = play_on(oracle, start, line.value, drawn_plies);
  line.milestones = milestones_along(game, start, line.moves);
  return line;
}

}  // namespace bagh
