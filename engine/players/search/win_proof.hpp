// Proves a win for the tigers that lies far past the horizon of alpha-beta. It is a proof-number
// search: it goes deep where the goats have few ways out.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/play/live_game.hpp"
#include "engine/players/stop_flag.hpp"

namespace bagh {

/// A move of the tigers, whose turn it is, that wins without repeating any position, if looking at
/// at most about `positions` proves it. The win need not be the shortest. Whatever the goats reply,
/// the rest of the same proof is found again with less work, so these moves do lead to the end.
std::optional<Move> proven_win(const LiveGame& live, std::int64_t positions,
                               const StopFlag& stop = {});

}  // namespace bagh
