// One of RocksDB's sorted tables, read or written by itself.
//
// A table holds one slice or a part of it, is written once, and never changes. What is proven
// corrupt is thrown as DamageError, and any other failure as MachineError.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "io/system/descriptor.hpp"

namespace bagh {

/// Shares one cache among the tables that are opened with it.
class TableCache {
 public:
  TableCache();
  ~TableCache();

 private:
  friend class TableReader;
  struct Handle;
  std::unique_ptr<Handle> handle_;
};

/// It keeps its file open, so it goes on whatever becomes of the name. Safe from several threads.
class TableReader {
 public:
  /// Null if there is no such file.
  static std::unique_ptr<TableReader> open(const std::filesystem::path& file,
                                           const TableCache& cache);

  TableReader(Descriptor descriptor, const std::filesystem::path& file, const TableCache& cache);
  ~TableReader();

  /// Throws DamageError unless the few fields that no checksum covers are as `TableWriter` leaves
  /// them. Another program's table may differ there, so this is for one that is known to be ours.
  void check_unguarded_fields() const;

  /// Calls `use` with the value of each of some keys that follow one another in the table, reading
  /// about `bytes` ahead if there are several. False if one is missing.
  bool get(std::span<const std::string> keys, std::size_t bytes,
           const std::function<void(std::string_view)>& use) const;

  /// Calls `visit(key, value)` for each entry in order, until it returns false.
  void scan(const std::function<bool(std::string_view, std::string_view)>& visit) const;

 private:
  struct Handle;
  std::unique_ptr<Handle> handle_;
};

/// The bytes among which a table's first key stands, for telling tables apart at little cost. They
/// are not checked, and there are none if there is no such file.
std::string head_of_table(const std::filesystem::path& file);

class TableWriter {
 public:
  explicit TableWriter(const std::filesystem::path& file);
  ~TableWriter();

  /// Keys must ascend.
  void put(std::string_view key, std::string_view value);

  /// Writes the index, and syncs.
  void finish();

 private:
  struct Handle;
  std::unique_ptr<Handle> handle_;
};

}  // namespace bagh
