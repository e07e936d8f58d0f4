// Opens whatever holds a game's solution, for those that only ask for values.
#pragma once

#include <filesystem>
#include <memory>

#include "db/probe/tablebase.hpp"
#include "engine/notation/catalog.hpp"
#include "io/errors.hpp"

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

/// The error, with its `DatabaseSubject` if the source is a database and not a pack.
Error about_source(const BlockSource& source, Error error);

/// For a front end to tell once, with its advice, if the source is an older one.
std::optional<Error> lack_of_kills(const BlockSource& source);

}  // namespace bagh
