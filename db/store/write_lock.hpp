// The right to change a database's folder, and the changes that delete files.
//
// Only files with names that we or RocksDB give are ever deleted; whatever else is there stays.
#pragma once

#include <filesystem>

#include "db/probe/ledger.hpp"
#include "db/store/table_check.hpp"
#include "io/files.hpp"

namespace bagh {

/// A lock on the folder itself, which ends with the process, however that ends.
class WriteLock {
 public:
  /// Makes the folder if need be. Throws MachineError if a solve holds it.
  explicit WriteLock(std::filesystem::path folder);
  ~WriteLock();

  const std::filesystem::path& folder() const { return folder_; }

  /// Whether the store opens, and has the check's sound tables and no others.
  bool store_holds(const TableCheck& check) const;

  /// Makes the store and the ledger hold the check's sound tables and nothing else, and returns
  /// that ledger. If they do already, nothing is written. No sound table is lost if it is cut off.
  Ledger restore(Ledger ledger, const TableCheck& check) const;

  /// Where to write the slice's table before it is ingested.
  std::filesystem::path draft_file(Slice slice) const;

  /// Deletes the database, and its folder if nothing else is in it.
  void remove_database() const;

 private:
  void rebuild_store(const TableCheck& check) const;
  void remove_store() const;
  void remove_ledger_drafts() const;

  std::filesystem::path folder_;
  Descriptor lock_;
};

}  // namespace bagh
