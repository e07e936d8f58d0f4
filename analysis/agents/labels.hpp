// What the database says of each action, for an agent to learn from.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "analysis/agents/actions.hpp"
#include "db/probe/tablebase.hpp"
#include "engine/play/live_game.hpp"
#include "io/share_out.hpp"

namespace bagh {

/// For each position, a byte for each action: 1 if no move is better, in the one order of values.
std::vector<std::uint8_t> best_actions(const Tablebase& tablebase,
                                       std::span<const Position> positions, const Crew& crew = {});

/// For each action, what it gives up against the best that is allowed: 1 for each step down from a
/// win to a draw to a loss; or within a draw, the kills as a share of those that win. It is NaN for
/// one that is not allowed. A move that draws by repetition counts as that draw.
std::vector<double> regrets(const Oracle& oracle, const LiveGame& live);

}  // namespace bagh
