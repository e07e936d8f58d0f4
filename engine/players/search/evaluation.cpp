#include "engine/players/search/evaluation.hpp"

#include <algorithm>

#include "engine/players/search/search.hpp"

namespace bagh {
namespace {

// All of these are for the tigers.

/// A tiger's freedom, by the number of its moves. The last few matter most.
constexpr std::array freedom_scores{-20, -6, 0, 4, 7, 9, 10};
/// By the number of goats under attack. The goats can seldom save two.
constexpr std::array threat_scores{0, 12, 55, 70};
/// By the number of empty points that no tiger can get to, where goats can step for ever in safety.
constexpr std::array sealed_scores{0, -25, -45, -55, -60};

template <std::size_t size>
int score_of_count(const std::array<int, size>& scores, int count) {
  return scores[std::min(static_cast<std::size_t>(count), size - 1)];
}

}  // namespace

bool has_many_shelters(const Board& board) {
  constexpr int corners_of_a_square = 4;
  PointSet shelters = board.points();
  for (const Point from : board.points()) {
    for (const Jump jump : board.jumps(from)) {
      shelters = shelters.without(jump.over);
    }
  }
  return shelters.size() > corners_of_a_square;
}

Evaluation::Weights Evaluation::weights_of(const Game& game, Outlook outlook) {
  if (outlook == Outlook::hunting) {
    return {.exposure = 30, .even_tenths = 4};
  }
  // With piles no goat can be dropped into a gap, and many fall before the rest have closed ranks.
  return game.has_piles() ? Weights{.exposure = 20, .even_tenths = 4}
                          : Weights{.exposure = 5, .even_tenths = 3};
}

Evaluation::Evaluation(const Game& game, Outlook outlook)
    : game_(game), weights_(weights_of(game, outlook)) {
  for (const Point from : game.board().points()) {
    for (const Jump jump : game.board().jumps(from)) {
      if (from < jump.to) {
        jumps_over_[index_of(jump.over)].push_back(PointSet::of(from).with(jump.to));
      }
    }
  }
}

int Evaluation::score(const Position& position, Side side) const {
  const Board& board = game_.board();
  const PointSet empty = board.points() - position.occupied();
  int total =
      goat_score * (10 * position.killed - weights_.even_tenths * game_.captures_to_win()) / 10;
  PointSet victims;
  PointSet reached;
  for (const Point tiger : position.tigers) {
    PointSet targets = board.steps(tiger) & empty;
    for (const Jump jump : board.jumps(tiger)) {
      if (position.goats.contains(jump.over) && empty.contains(jump.to)) {
        victims = victims.with(jump.over);
        targets = targets.with(jump.to);
      }
    }
    total += score_of_count(freedom_scores, targets.size());
    reached = reached | targets;
  }
  total += score_of_count(threat_scores, victims.size());
  total += score_of_count(sealed_scores, sealed_points(empty, reached));
  total += weights_.exposure * exposure(position.goats);
  return side == Side::tigers ? total : -total;
}

int Evaluation::exposure(PointSet goats) const {
  int lines = 0;
  for (const Point goat : goats) {
    for (const PointSet ends : jumps_over_[index_of(goat)]) {
      lines += (ends & goats).empty() ? 1 : 0;
    }
  }
  return lines;
}

int Evaluation::sealed_points(PointSet empty, PointSet reached) const {
  PointSet sealed = empty - reached;
  while (!reached.empty() && !sealed.empty()) {
    PointSet next;
    for (const Point point : reached) {
      next = next | game_.board().steps(point);
    }
    reached = next & sealed;
    sealed = sealed - reached;
  }
  return sealed.size();
}

}  // namespace bagh
