#include "analysis/review/story.hpp"

#include <algorithm>

#include "analysis/causes/forcing.hpp"
#include "engine/players/search/evaluation.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

/// Of the best of the better moves, the one that a person would see the point of: it leaves the
/// other side least to force, and then looks best.
Move plainest_better_move(const Oracle& oracle, const ReviewedMove& reviewed) {
  const Game& game = oracle.game();
  const std::vector<Move>& moves = reviewed.improvements();
  const Value best = value_instead(oracle, reviewed, moves.front());
  const Side other = opponent(reviewed.side());
  const Evaluation evaluation(game);
  std::vector<std::pair<int, int>> merits;
  for (const Move move : moves) {
    if (value_instead(oracle, reviewed, move) != best) {
      break;
    }
    const Position next = after(game, reviewed.before, move);
    const Forcing loss{game, other, gain_of(game, other, reviewed.before) + 1};
    constexpr int plies_in_sight = 5;
    int plies = 1;
    while (plies <= plies_in_sight && !loss.is_within(next, plies)) {
      plies += 2;
    }
    merits.emplace_back(plies, evaluation.score(next, reviewed.side()));
  }
  return moves[std::ranges::max_element(merits) - merits.begin()];
}

Branch branch_of(const Oracle& oracle, const ReviewedMove& reviewed, std::vector<Move> moves,
                 int plies) {
  const Value value = value_instead(oracle, reviewed, moves.front());
  Branch branch{std::move(moves), value, plies, reviewed.before};
  branch.plies = std::min(plies, static_cast<int>(branch.moves.size()));
  for (const Move move : std::span(branch.moves).first(branch.plies)) {
    branch.position = after(oracle.game(), branch.position, move);
  }
  return branch;
}

int allowed_plies(const Game& game, const ReviewedMove& reviewed, std::span<const Move> line) {
  return 1 + reviewed.allowed_plies(game, line.front(), line.subspan(1));
}

}  // namespace

std::optional<Story> story_of(const Oracle& oracle, const ReviewedMove& reviewed, Move move) {
  const Game& game = oracle.game();
  const Position& before = reviewed.before;
  const std::vector<Move>& improvements = reviewed.improvements();
  const auto turns = [&](Move each) { return turns_on_ban(oracle, reviewed, each); };
  if (improvements.empty() || turns(move) || std::ranges::any_of(improvements, turns) ||
      !gives_up(reviewed.side(), value_instead(oracle, reviewed, improvements.front()),
                value_instead(oracle, reviewed, move))) {
    return std::nullopt;
  }

  std::optional<Cause> cause = tactic_of(oracle, before, move, improvements);
  const Move better =
      cause && cause->is_missed ? cause->line.front() : plainest_better_move(oracle, reviewed);
  if (!cause) {
    cause = late_cause(game, before, line_after(oracle, before, move),
                       line_after(oracle, before, better));
  }
  const int length = static_cast<int>(cause->line.size());
  if (allowed_plies(game, reviewed, cause->line) < length) {
    return std::nullopt;
  }

  std::vector<Move> other =
      line_after(oracle, before, cause->is_missed ? move : better, length - 1).whole();
  other.resize(std::min(length, allowed_plies(game, reviewed, other)));
  Branch with = branch_of(oracle, reviewed, cause->line, cause->plies);
  Branch without = branch_of(oracle, reviewed, std::move(other), std::max(cause->plies, 1));
  if (cause->is_missed) {
    std::swap(with, without);
  }
  return Story{*std::move(cause), std::move(with), std::move(without)};
}

Stories stories_of(const Oracle& oracle, const Review& review) {
  Stories stories;
  for (const ReviewedMove& reviewed : review.moves) {
    stories.push_back(story_of(oracle, reviewed, reviewed.move));
  }
  return stories;
}

}  // namespace bagh
