// Puts a database's folder in order around a solve, and deletes it.
//
// Nothing that can be read is given up before its replacement is synced and in the ledger, so a
// repair may fail or be killed at any point. Only files that are evidently ours are ever deleted.
#pragma once

#include <filesystem>
#include <vector>

#include "db/store/table_check.hpp"
#include "db/store/writing/write_lock.hpp"

namespace bagh {

struct DraftedLayer {
  SliceSummary summary;
  ClassId parts;
};

class Repair {
 public:
  /// `ledger` is what the folder's says, or should. Nothing is written yet.
  Repair(const WriteLock& lock, Ledger ledger, TableCheck check);

  const Ledger& ledger() const { return ledger_; }

  /// Whether every slice has its tables, and the folder holds nothing else to put right.
  bool is_in_order() const;

  /// Clears away unfinished work, and lists every sound slice in the ledger. A slice that is lost
  /// stays listed, and so is damage to its readers until it is replaced.
  void begin();

  /// Where to write a table of the slice. It is beside the others, so on their file system.
  std::filesystem::path draft_file(Slice slice, ClassId part) const;

  /// Makes the synced drafts their slices' tables, and then deletes those that they replace. Each
  /// slice comes with all its layers, the first one first.
  void commit(const std::vector<DraftedLayer>& drafted);

  /// Once every slice has its tables.
  void finish();

 private:
  std::vector<std::filesystem::path> sound_files() const;
  bool ledger_is_written() const;
  void remove_replaced_tables();

  std::filesystem::path folder_;
  Ledger ledger_;
  TableCheck check_;
};

/// Renames the tables to NAME.unknown, where no solve or removal touches them.
void set_aside(const WriteLock& lock, const std::vector<SpareTable>& tables);

/// Deletes the database, and its folder if nothing else is in it. From its first step on, readers
/// find the game not solved. `keys` tell its tables from any others.
void remove_database(const std::filesystem::path& folder, const Keys& keys);

}  // namespace bagh
