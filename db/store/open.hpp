// Opens whatever holds a game's solution, a database or a pack, and tells when that has changed.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <utility>

#include "db/probe/tablebase.hpp"
#include "engine/notation/catalog.hpp"
#include "io/errors.hpp"

namespace bagh {

/// If the root that was chosen (see `database_root`) is a pack, the game that it was made for.
std::optional<Game> game_of_pack(const std::optional<std::string>& chosen);

/// The choice of one who names no game: the pack's, if the root is one, and else the default.
GameChoice unnamed_game(const std::optional<std::string>& chosen, const RuleChanges& changes);

// `root` is a folder of databases, or a pack.

/// Whether the whole game is solved there. Cheap, and never throws.
bool is_solved(const Game& game, const std::filesystem::path& root);

/// What a glance at the disk shows of a solution. Every solve, mend and removal changes it.
struct Glance {
  bool has_folder = false;
  /// When its ledger or its pack was written, and the size of that.
  std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>> ledger;

  bool operator==(const Glance&) const = default;
};

/// Nothing if the machine will not say. Take it before opening, so that no change is missed.
std::optional<Glance> glance_at(const Game& game, const std::filesystem::path& root);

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
