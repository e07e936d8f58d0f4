// RocksDB's own files, whose manifest makes the tables an ordinary RocksDB database.
//
// No value is read through it, so it can be made afresh at any time without putting one at risk.
#pragma once

#include <filesystem>
#include <vector>

namespace bagh {

/// Whether it opens, and lists these tables and no others. Throws MachineError.
bool manifest_lists(const std::filesystem::path& folder, std::vector<std::filesystem::path> tables);

/// Makes one that lists these tables, which it renames. They need not be writable, and the file
/// system needs no hard links. Throws MachineError.
void write_manifest(const std::filesystem::path& folder, std::vector<std::filesystem::path> tables);

/// Deletes all of RocksDB's files but the tables.
void remove_manifest(const std::filesystem::path& folder);

}  // namespace bagh
