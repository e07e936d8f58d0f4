// What the parts that read values share.
#pragma once

#include <string>
#include <vector>

#include "engine/play/live_game.hpp"
#include "parts.hpp"

namespace bagh {

/// Runs `bagh` on the benchmark's game and database, perhaps through a shell. Throws if it fails.
void run_on_database(const Bench& bench, std::vector<std::string> words,
                     const std::vector<std::string>& shell = {});

/// Each as likely as any other, so nearly every one is in a block that has not been decoded.
std::vector<Position> random_positions(const Game& game, int count, std::uint64_t seed);

/// Ten games between experts.
std::vector<LiveGame> expert_games(const Game& game);

/// Each of those games as it stood at every fifth ply.
std::vector<LiveGame> every_fifth_ply(const std::vector<LiveGame>& games);

}  // namespace bagh
