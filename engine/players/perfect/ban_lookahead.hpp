// The database's values in a game under the ban. Nothing exact is known there, so the ban is
// followed for the next few plies, and the database's word is taken for what comes after them.
#pragma once

#include <vector>

#include "engine/play/live_game.hpp"
#include "engine/rules/oracle.hpp"

namespace bagh {

/// The moves that the ban allows, in the order of `legal_moves`.
std::vector<RatedMove> rate_under_ban(const Oracle& oracle, const LiveGame& live);

/// The value of one of them.
Value rate_under_ban(const Oracle& oracle, const LiveGame& live, Move move);

}  // namespace bagh
