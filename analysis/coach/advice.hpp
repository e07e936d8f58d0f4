// Help for a person: a hint before a move, and the coach's warning after one.
#pragma once

#include <cstdint>
#include <optional>

#include "analysis/words/message.hpp"
#include "engine/play/live_game.hpp"
#include "engine/players/player.hpp"
#include "engine/players/stop_flag.hpp"
#include "engine/rules/oracle.hpp"

namespace bagh {

struct Hint {
  Move move;
  /// Exact, and counts the move. Absent for a hint that is not proven, and so can be wrong.
  std::optional<Value> value;
  Side side = Side::goats;  ///< Whose move it is.
  /// The game is played under the ban, which the value does not look ahead to.
  bool ignores_ban = false;
  Message purpose;  ///< As `purpose_of` has it.
};

/// A best move if there is an oracle, and else what `expert` would play. It can take as long as a
/// computer's move. Throws InputError if the game is over, and whatever the oracle throws.
Hint hint(const LiveGame& live, const Oracle* oracle, const StopFlag& stop = {},
          std::int64_t effort = effort_of(Level::expert));

/// "Hint: C3 holds the draw. It saves the goat on B2."
Message words_for(const Game& game, const Hint& hint);

/// What the rules alone show that a move does: "It threatens two kills." Often nothing.
Message purpose_of(const Game& game, const Position& position, Move move);

/// A move has given up the result or a goat, or seems to have.
struct Warning {
  /// What the game is worth now. Absent if a search saw only that a goat is lost.
  std::optional<Value> value;
  /// False if a search found it: the win then comes within so many plies, and perhaps sooner.
  bool exact = true;

  /// "That move costs a goat. B2 is left hanging: A1C3(B2) takes it."
  Message words;
};

/// About the last move. It speaks of whatever `find_slip` finds, which takes a few milliseconds.
/// With an oracle it also speaks of a blunder, of a tactic that costs a goat, and of the last goat
/// to spare. One move in five gives up a goat in some deeper way, and those are left to the review.
/// Throws whatever the oracle throws.
std::optional<Warning> coach_warning(const LiveGame& live, const Oracle* oracle);

}  // namespace bagh
