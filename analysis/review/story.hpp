// Why a move is a mistake: its cause, and the line after it beside the line after a better move.
#pragma once

#include <optional>
#include <vector>

#include "analysis/causes/cause.hpp"
#include "analysis/review/review.hpp"

namespace bagh {

/// Moves from the position before a mistake.
struct Branch {
  std::vector<Move> moves;  ///< At least one.
  Value value;              ///< Of the first.
  /// How many are made at the moment that is shown, and the position then.
  int plies = 0;
  Position position;
};

/// One branch is the cause's line. The other is best play for as long, if it can go on.
struct Story {
  Cause cause;
  Branch played;
  Branch better;

  const Branch& with_cause() const { return cause.is_missed ? better : played; }
  const Branch& without_cause() const { return cause.is_missed ? played : better; }
};

/// Of `move`, made in place of a reviewed one or the same, from a review with more than verdicts.
/// Nothing unless it gives up a goat or the game on the board: a repetition needs no story. Nor is
/// there one that would break the ban.
std::optional<Story> story_of(const Oracle& oracle, const ReviewedMove& reviewed, Move move);

/// For each of the review's moves, its story if it has one.
using Stories = std::vector<std::optional<Story>>;
Stories stories_of(const Oracle& oracle, const Review& review);

}  // namespace bagh
