// Simple players that the levels are measured against.
#pragma once

#include <cstdint>
#include <memory>

#include "engine/players/player.hpp"

namespace bagh {

/// Makes any move that is allowed.
std::unique_ptr<Player> make_random(std::uint64_t seed);

/// Takes a kill when it can, and does not give one at once if it can help it. Else it is random.
std::unique_ptr<Player> make_novice(std::uint64_t seed);

/// Picks at random among the best moves. The oracle must outlive it.
std::unique_ptr<Player> make_random_best(const Oracle& oracle, std::uint64_t seed);

}  // namespace bagh
