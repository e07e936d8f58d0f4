// Finds each slice's table by what it holds, not by its name or by RocksDB's manifest.
//
// So a reader needs nothing but a slice's own table, and follows it when a solve renames or
// replaces it.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>

#include "db/store/keys.hpp"
#include "db/store/rocksdb/table_file.hpp"

namespace bagh {

struct FoundTable {
  std::unique_ptr<TableReader> reader;
  bool distances = true;  ///< It may have them where the ledger has not heard of that yet.
};

/// Safe to use from several threads.
class TableFinder {
 public:
  TableFinder(std::filesystem::path folder, const Ledger& ledger);

  /// A table with the values that the summary stands for. Throws DamageError if there is none, and
  /// MachineError.
  std::shared_ptr<const FoundTable> find(const SliceSummary& wanted);

  /// Closes the tables, so that each is looked for afresh.
  void close();

 private:
  std::shared_ptr<const FoundTable> search(const SliceSummary& wanted);
  std::shared_ptr<const FoundTable> open_if_it_has(const std::filesystem::path& file,
                                                   const SliceSummary& wanted) const;

  std::filesystem::path folder_;
  Keys keys_;
  TableCache cache_;
  std::mutex mutex_;
  std::multimap<Slice, std::filesystem::path>
      candidates_;  ///< As the last look at the folder found them.
  std::map<Slice, std::shared_ptr<const FoundTable>> open_;
};

}  // namespace bagh
