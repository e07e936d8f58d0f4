// A reviewed game in a few sentences, and as a graph.
#pragma once

#include <optional>
#include <vector>

#include "analysis/review/review.hpp"
#include "analysis/review/search_review.hpp"
#include "analysis/words/message.hpp"

namespace bagh {

/// How well the tigers stand, in goats: the forced kills of a draw, all that they need if they win,
/// and -1 if they lose. A draw whose kills are not known stands half way.
int level_of(const Game& game, Value value);

/// A position in the graph, from 0 for the goats' win to 1 for the tigers'.
struct GraphPoint {
  double forced = 0;
  double killed = 0;  ///< Where it would stand with only the kills that are made. Never above it.
};

GraphPoint graph_point(const Game& game, const Position& position, Value value);

/// A line of a review's summary.
struct Remark {
  enum class Tone : std::uint8_t { bad, good, plain, caution, aside };

  Message words;
  Tone tone = Tone::plain;
  std::optional<NodeId> node;  ///< The move that it is about.
};

/// The turning points, in the order of the game: the moves that gave the tigers a goat for good,
/// those that let one go for good, and each side's last blunder.
std::vector<Remark> turning_points(const Record& record, const Review& review);

/// The index of the move that a review opens at: the last blunder, or else the last turning point.
std::optional<std::size_t> most_telling_move(const Record& record, const Review& review);

/// Those, between what the tigers had from the start and each side's tally.
std::vector<Remark> summary_of(const Record& record, const Review& review);
std::vector<Remark> summary_of(const SearchReview& review);

}  // namespace bagh
