// Where databases live: one root folder, and in it one folder for each set of rules.
//
//     ROOT/25p-4t-20g-5c-FINGERPRINT/bagh-ledger    the finished slices (db/probe/ledger.hpp)
//                                    tables/        RocksDB, with one table for each stored slice
//
// The lock and the marks are there only while the database is changed, or if that was cut short.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/rules/game.hpp"

namespace bagh {

/// `chosen` (the `--db` option), else $BAGH_DB.
std::optional<std::filesystem::path> named_root(const std::optional<std::string>& chosen);

/// That, else $XDG_DATA_HOME/bagh, else ~/.local/share/bagh.
std::filesystem::path database_root(const std::optional<std::string>& chosen);

/// The folder for the game's rules. A root that is itself a database's folder is taken as that.
std::filesystem::path database_folder(const Game& game, const std::filesystem::path& root);

/// The folders of all the databases under a root, sound or not.
std::vector<std::filesystem::path> database_folders(const std::filesystem::path& root);

std::filesystem::path ledger_file(const std::filesystem::path& folder);
std::filesystem::path tables_folder(const std::filesystem::path& folder);
std::filesystem::path lock_file(const std::filesystem::path& folder);

/// Says that RocksDB's manifest has yet to catch up with the tables.
std::filesystem::path unlisted_mark(const std::filesystem::path& folder);

/// Says that the database is being deleted, so that what it lacks is no damage.
std::filesystem::path removal_mark(const std::filesystem::path& folder);

/// Where version 0.1 wrote its tables, and kept the sound ones while it mended a database.
std::filesystem::path old_drafts_folder(const std::filesystem::path& folder);

/// The 8 of "000008.sst"; nothing if the file is not named as a table.
std::optional<int> table_number(const std::filesystem::path& file);
std::filesystem::path table_file(const std::filesystem::path& folder, int number);

/// The files with the name of a table, the newest first. Throws MachineError.
std::vector<std::filesystem::path> table_files(const std::filesystem::path& folder);

/// Above that of every table that is there.
int next_table_number(const std::filesystem::path& folder);

/// The size of the database's files, wherever a link has put its tables.
std::uint64_t database_bytes(const std::filesystem::path& folder);

/// Whether the folder has the name that other rules than the game's would give it.
bool is_named_for_other_rules(const std::filesystem::path& folder, const Game& game);

}  // namespace bagh
