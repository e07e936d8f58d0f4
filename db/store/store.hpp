// Keys and values in RocksDB, whose headers only store.cpp includes.
//
// Data enters as whole sorted tables, so there is no write-ahead log and no compaction. What is
// missing or corrupt is thrown as DamageError, and other failures as MachineError.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace bagh {

class Store {
 public:
  /// Reading takes no lock, writes nothing, and does not see tables that are added later.
  /// Writing creates the store if need be, and never deletes a table from it.
  enum class Access : std::uint8_t { read, write };

  Store(const std::filesystem::path& folder, Access access);
  ~Store();

  /// Calls `use` with the key's value. False if there is none. Safe from several threads.
  bool get(std::string_view key, const std::function<void(std::string_view)>& use) const;

  /// As `get` for each of some keys that follow one another in the store, and faster:
  /// it reads about `bytes` ahead. False if one is missing.
  bool get_run(const std::vector<std::string>& keys, std::size_t bytes,
               const std::function<void(std::string_view)>& use) const;

  std::vector<std::filesystem::path> tables() const;

  /// Moves finished tables into the store, durably. Their keys must all be new.
  void ingest(const std::vector<std::filesystem::path>& tables);

  static bool is_table(const std::filesystem::path& file);
  /// Whether RocksDB gives its own files such names.
  static bool is_own_file(const std::filesystem::path& file);

 private:
  struct Handle;
  std::unique_ptr<Handle> handle_;
};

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

/// Calls `visit(key, value)` for each entry of a table file, in order, with no store around it.
void read_table(const std::filesystem::path& file,
                const std::function<void(std::string_view, std::string_view)>& visit);

}  // namespace bagh
