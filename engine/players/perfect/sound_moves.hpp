// The moves that give up nothing in a game in progress. The database knows no history, so this is
// where its values meet the rule of repetition.
#pragma once

#include <optional>
#include <vector>

#include "engine/play/live_game.hpp"
#include "engine/players/stop_flag.hpp"
#include "engine/rules/oracle.hpp"

namespace bagh {

/// Best moves, all of one value, in a game that is not over. A draw by repetition has the kills
/// made, and the tigers come to a kill that they are owed by the shortest way. Where the effort
/// runs out (repetition_solver.hpp) they are the wins that were proven, or else the best that the
/// database promises and that were not disproven. Under the ban nothing is exact
/// (ban_lookahead.hpp).
std::vector<RatedMove> sound_moves(const Oracle& oracle, const LiveGame& live,
                                   const StopFlag& stop = {});

/// What the game is worth where it stands. Nothing where the effort runs out.
std::optional<Value> value_in_game(const Oracle& oracle, const LiveGame& live,
                                   const StopFlag& stop = {});

}  // namespace bagh
