// Finds what a database's folder really holds, trusting neither the ledger nor RocksDB's MANIFEST:
// each table is read from end to end, and must hash to the summary that it carries.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <vector>

#include "db/index/index.hpp"
#include "db/probe/ledger.hpp"

namespace bagh {

struct SoundTable {
  std::filesystem::path file;
  SliceSummary summary;
};

struct TableCheck {
  std::map<Slice, SoundTable> sound;
  /// Tables that are damaged, unfinished, repeated or not of this database.
  std::vector<std::filesystem::path> useless;
};

/// The tables in the store and among the drafts.
std::vector<std::filesystem::path> table_files(const std::filesystem::path& folder);

/// `checked` is told, from any thread, the size of each file that is done.
TableCheck check_tables(const std::filesystem::path& folder, const Ledger& ledger,
                        const Index& index, const std::function<void(std::uint64_t)>& checked);

}  // namespace bagh
