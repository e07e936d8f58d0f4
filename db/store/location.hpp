// Where databases live: one root folder, and in it one folder for each set of rules.
//
//     ROOT/25p-4t-20g-5c-FINGERPRINT/bagh-ledger    the finished slices (ledger.hpp)
//                                    tables/        RocksDB, with one table for each stored slice
//                                    drafts/        tables that a solve is still writing
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/rules/game.hpp"

namespace bagh {

/// `chosen` (the `--db` option), else $BAGH_DB, else $XDG_DATA_HOME/bagh, else ~/.local/share/bagh.
std::filesystem::path database_root(const std::optional<std::string>& chosen);

/// The folder for the game's rules. A root that is itself a database's folder is taken as that.
std::filesystem::path database_folder(const Game& game, const std::filesystem::path& root);

/// The folders of all the databases under a root, sound or not.
std::vector<std::filesystem::path> database_folders(const std::filesystem::path& root);

std::filesystem::path ledger_file(const std::filesystem::path& folder);
std::filesystem::path tables_folder(const std::filesystem::path& folder);
std::filesystem::path drafts_folder(const std::filesystem::path& folder);

/// Whether the ledger says that the whole game is solved. Cheap, and never throws.
bool is_solved(const Game& game, const std::filesystem::path& root);

}  // namespace bagh
