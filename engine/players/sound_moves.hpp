// The moves that give up nothing in a game in progress. The database knows no history, so this is
// where its values meet the rule of repetition.
#pragma once

#include <vector>

#include "engine/play/live_game.hpp"
#include "engine/rules/oracle.hpp"

namespace bagh {

/// The best moves, all of one value, in a game that is not over. A move that makes a position stand
/// for the third time counts as the draw that it is, and a win goes round such positions if it can.
std::vector<RatedMove> sound_moves(const Oracle& oracle, const LiveGame& live);

}  // namespace bagh
