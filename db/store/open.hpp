// Opens whatever holds a game's solution, for those that only ask for values.
#pragma once

#include <filesystem>
#include "db/probe/tablebase.hpp"

namespace bagh {

/// Throws NotSolvedError if the game has no database under `root`, DamageError or MachineError.
/// It sees the slices that are finished now: to see more of a running solve, open another.
Tablebase open_tablebase(const Game& game, const std::filesystem::path& root, std::size_t cache_bytes = default_cache_bytes);

}  // namespace bagh
