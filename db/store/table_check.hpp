// Finds what a database's folder really holds, trusting neither the ledger nor RocksDB's MANIFEST:
// each table is read from end to end, and a slice's must hash to the summary that they all carry.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "db/index/index.hpp"
#include "db/probe/ledger.hpp"
#include "db/store/keys.hpp"

namespace bagh {

/// With all its layers.
struct SoundSlice {
  std::vector<std::filesystem::path> files;
  std::vector<SliceSummary> layers;

  const SliceSummary& summary() const { return layers.front(); }
};

/// A table that is damaged, unfinished, without the other parts or layers of its slice, or outdone.
struct SpareTable {
  std::filesystem::path file;
  std::optional<Slice> slice;  ///< Nothing if it is too damaged to tell.
};

/// The tables of other rules, and those of other programs, are in neither list.
struct TableCheck {
  std::map<Slice, SoundSlice> sound;  ///< By their first layers.
  std::vector<SpareTable> spare;
};

/// `checked` is told, from any thread, the size of each file that is done. Throws MachineError if a
/// table cannot be read, or is of a later format.
TableCheck check_tables(const std::filesystem::path& folder, const Ledger& ledger,
                        const Index& index, const std::function<void(std::uint64_t)>& checked);

/// Whether the table starts soundly with a key of another edition.
bool is_foreign_table(const std::filesystem::path& file, const Keys& keys);

// These two are for a folder whose ledger is lost.

/// Throws MachineError if the database is evidently not this game's.
void expect_own_tables(const std::filesystem::path& folder, const Game& game);

bool has_tables_of_outcomes(const std::filesystem::path& folder, const Game& game);

}  // namespace bagh
