// Why a blunder is one: the line after it beside the line after a move that holds, and where the
// two part.
#pragma once

#include <optional>
#include <vector>

#include "analysis/review/review.hpp"
#include "analysis/review/story_line.hpp"

namespace bagh {

/// The first thing that tells against the blunder: a setback for its side that only its own line
/// has, or a gain that only the other line has. Lines are compared by how many goats fall and how
/// many tigers are trapped, whenever and wherever that happens.
struct Parting {
  bool in_played = true;  ///< Whether `milestone` is of the blunder's line, or of the other.
  Milestone milestone;
  /// The last setback before then in the blunder's line, if the other line has it too. It looks
  /// like the reason, and is not.
  std::optional<Milestone> shared;
};

/// Both lines start from the position before the blunder.
struct Story {
  StoryLine played;
  /// Of the moves that hold a draw, the one that lets the other side go furthest along `played`, as
  /// that shows what does not matter. Of those that win, the best.
  StoryLine holding;
  /// The lines have these first plies in common, up to a setback. The move of `holding` that comes
  /// next then holds the draw, where in `played` none does.
  int common_plies = 0;
  Parting parting;
};

/// Of a move from a review with more than verdicts. Nothing unless it is a blunder on the board: a
/// repetition needs no story. Nor is there one whose win would break the ban. It looks up a few
/// hundred values.
std::optional<Story> story_of(const Oracle& oracle, const ReviewedMove& reviewed);

/// For each of the review's moves, its story if it has one.
using Stories = std::vector<std::optional<Story>>;
Stories stories_of(const Oracle& oracle, const Review& review);

/// What is wrong with a move that was tried in place of a reviewed one.
struct Refutation {
  StoryLine line;
  /// How many of the line's moves make the point: `line.moves_to(plies)` is for the board.
  int plies = 0;
  bool repeats = false;    ///< It wins on the board, but draws by repetition in this game.
  bool is_banned = false;  ///< It may not be played at all.
};

/// Nothing if the move would hold.
std::optional<Refutation> refute(const Oracle& oracle, const ReviewedMove& reviewed, Move tried);

}  // namespace bagh
