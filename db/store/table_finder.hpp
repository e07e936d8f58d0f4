// Finds each slice's tables by what they hold, not by their names or by RocksDB's manifest.
//
// So a reader needs nothing but a class's own table, and follows it when a solve renames or
// replaces it.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "db/store/keys.hpp"
#include "db/store/rocksdb/table_file.hpp"

namespace bagh {

struct FoundTable {
  std::unique_ptr<TableReader> reader;
  SlicePart part;
};

/// Safe to use from several threads.
class TableFinder {
 public:
  TableFinder(std::filesystem::path folder, const Ledger& ledger);

  /// A table with the class's values that the summary stands for. Throws DamageError if there is
  /// none, and MachineError.
  std::shared_ptr<const FoundTable> find(const SliceSummary& wanted, ClassId id);

  /// Finds each table of the slice, and then closes all.
  void expect_all(const SliceSummary& wanted);

  /// Closes the tables, so that each is looked for afresh.
  void close();

 private:
  struct Candidate {
    std::filesystem::path file;
    SlicePart part;
  };

  std::shared_ptr<const FoundTable> search(const SliceSummary& wanted, ClassId id);
  std::shared_ptr<const FoundTable> open_if_it_has(const Candidate& candidate,
                                                   const SliceSummary& wanted) const;

  std::filesystem::path folder_;
  Keys keys_;
  TableCache cache_;
  std::mutex mutex_;
  /// As the last look at the folder found them.
  std::map<Slice, std::vector<Candidate>> candidates_;
  std::map<Slice, std::vector<std::shared_ptr<const FoundTable>>> open_;
};

}  // namespace bagh
