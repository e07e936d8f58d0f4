// Help for a person: a hint before a move, and the coach's warning after one.
#pragma once

#include <optional>

#include "engine/play/live_game.hpp"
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
};

/// A best move if there is an oracle, and else what `expert` would play. It can take as long as a
/// computer's move. Throws InputError if the game is over, and whatever the oracle throws.
Hint hint(const LiveGame& live, const Oracle* oracle, const StopFlag& stop = {});

/// A move has made its side's result worse, or seems to have cost a goat.
struct Warning {
  /// What the game is worth now. Absent if a search saw only that a goat is lost.
  std::optional<Value> value;
  /// False if a search found it: the win then comes within so many plies, and perhaps sooner.
  bool exact = true;
  bool ignores_ban = false;  ///< As in a hint.
};

/// About the last move. With no oracle the coach speaks of what `find_slip` finds,
/// and takes a few milliseconds. Throws whatever the oracle throws.
std::optional<Warning> coach_warning(const LiveGame& live, const Oracle* oracle);

}  // namespace bagh
