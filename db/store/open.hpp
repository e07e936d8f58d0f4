// Opens whatever holds a game's solution, for those that only ask for values.
#pragma once

#include <filesystem>
#include <memory>

#include "db/probe/tablebase.hpp"
#include "engine/notation/catalog.hpp"

namespace bagh {

/// If the root that was chosen (see `database_root`) is a pack, the game that it was made for.
std::optional<Game> game_of_pack(const std::optional<std::string>& chosen);

/// The choice of one who names no game: the pack's, if the root is one, and else the default.
GameChoice unnamed_game(const std::optional<std::string>& chosen, const RuleChanges& changes);

// `root` is a folder of databases, or a pack.

std::unique_ptr<const BlockSource> open_source(const Game& game, const std::filesystem::path& root);

/// Throws NotSolvedError if the game has no database under `root`, DamageError or MachineError.
/// It sees the slices that are finished now: to see more of a running solve, open another.
Tablebase open_tablebase(const Game& game, const std::filesystem::path& root,
                         std::optional<std::size_t> cache_bytes = {});

}  // namespace bagh
