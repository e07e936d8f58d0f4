#include "db/store/rocksdb/manifest.hpp"

#include <algorithm>
#include <memory>
#include <string>

#include <rocksdb/db.h>
#include <rocksdb/env.h>
#include <rocksdb/file_system.h>
#include <rocksdb/version.h>

#include "db/store/location.hpp"
#include "db/store/rocksdb/setup.hpp"
#include "io/errors.hpp"
#include "io/files.hpp"
#include "io/folders.hpp"
#include "io/system/descriptor.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

bool is_bookkeeping(const std::filesystem::path& file) {
  const std::string stem = file.stem();
  const std::string extension = file.extension();
  const auto is_numbered = [&](std::string_view prefix) {
    return stem.starts_with(prefix) && parse_count(stem.substr(prefix.size()));
  };
  if (extension.empty() && (stem == "CURRENT" || stem == "IDENTITY" || stem == "LOCK")) {
    return true;
  }
  if (is_numbered("MANIFEST-") || is_numbered("OPTIONS-")) {
    return extension.empty() || extension == ".dbtmp";
  }
  return is_numbered("") && (extension == ".log" || extension == ".dbtmp");
}

/// The file system as RocksDB may use it. Left alone, it deletes the tables that it does not list
/// and files whose names merely look like its own, and takes a table in by a hard link.
class SparingFiles final : public rocksdb::FileSystemWrapper {
 public:
  explicit SparingFiles(int first_incoming)
      : FileSystemWrapper(rocksdb::FileSystem::Default()), first_incoming_(first_incoming) {}

  const char* Name() const override { return "SparingFiles"; }

  /// It numbers its files from the highest that it sees.
  rocksdb::IOStatus GetChildren(const std::string& folder, const rocksdb::IOOptions& options,
                                std::vector<std::string>* names,
                                rocksdb::IODebugContext* context) override {
    rocksdb::IOStatus status = target()->GetChildren(folder, options, names, context);
    std::erase_if(*names,
                  [&](const std::string& name) { return table_number(name) >= first_incoming_; });
    return status;
  }

  rocksdb::IOStatus DeleteFile(const std::string& file, const rocksdb::IOOptions& options,
                               rocksdb::IODebugContext* context) override {
    if (is_bookkeeping(file)) {
      return target()->DeleteFile(file, options, context);
    }
    return rocksdb::IOStatus::OK();
  }

  rocksdb::IOStatus LinkFile(const std::string& from, const std::string& to,
                             const rocksdb::IOOptions& options,
                             rocksdb::IODebugContext* context) override {
    rocksdb::IOStatus found = target()->FileExists(to, options, context);
    if (found.ok()) {
      return rocksdb::IOStatus::IOError(to, "the name is taken");
    }
    if (!found.IsNotFound()) {
      return found;
    }
    return target()->RenameFile(from, to, options, context);
  }

  /// It would only sync a table that is synced already.
  rocksdb::IOStatus ReopenWritableFile(const std::string& file, const rocksdb::FileOptions& options,
                                       std::unique_ptr<rocksdb::FSWritableFile>* opened,
                                       rocksdb::IODebugContext* context) override {
    if (table_number(file)) {
      return rocksdb::IOStatus::NotSupported();
    }
    return target()->ReopenWritableFile(file, options, opened, context);
  }

 private:
  int first_incoming_;
};

/// RocksDB's pools of threads have no work here. Once started they stay, and a forked child would
/// wait for them for ever as it exits.
class WithoutThreads final : public rocksdb::EnvWrapper {
 public:
  explicit WithoutThreads(rocksdb::Env& inner) : EnvWrapper(&inner) {
    file_system_ = inner.GetFileSystem();
  }

  const char* Name() const override { return "WithoutThreads"; }
  void IncBackgroundThreadsIfNeeded(int /*count*/, Priority /*pool*/) override {}
};

/// A draft of version 0.1 may lie on another file system than the tables.
void move_table(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code error;
  rename(from, to, error);
  if (error == std::errc::cross_device_link) {
    copy_file(from, to);
    const Descriptor copy = open_file(to, OpenTo::read);
    error = copy && sync_file(copy) ? std::error_code() : last_system_error();
    if (!error) {
      sync_folder(to.parent_path());
      remove(from);
    }
  }
  if (error) {
    throw MachineError({"cannot-move-table", "cannot rename {file}: {reason}"}, from, error);
  }
}

enum class Access : std::uint8_t { read, write };

rocksdb::Status open_store(const rocksdb::Options& options, const std::string& folder,
                           Access access, std::unique_ptr<rocksdb::DB>& db) {
  const auto open = [&](auto* handle) {
    return access == Access::read ? rocksdb::DB::OpenForReadOnly(options, folder, handle)
                                  : rocksdb::DB::Open(options, folder, handle);
  };
#if ROCKSDB_MAJOR >= 10
  return open(&db);
#else
  rocksdb::DB* opened = nullptr;
  rocksdb::Status status = open(&opened);
  db.reset(opened);
  return status;
#endif
}

}  // namespace

bool manifest_lists(const std::filesystem::path& folder,
                    std::vector<std::filesystem::path> tables) {
  WithoutThreads environment(*rocksdb::Env::Default());
  rocksdb::Options options = rocksdb_options();
  options.env = &environment;
  options.paranoid_checks = false;  // The tables are checked elsewhere.
  std::unique_ptr<rocksdb::DB> db;
  const rocksdb::Status status = open_store(options, tables_folder(folder), Access::read, db);
  if (!status.ok()) {
    if (status.IsIOError() && !status.IsPathNotFound()) {
      check_read(status, tables_folder(folder));
    }
    return false;
  }
  std::vector<rocksdb::LiveFileMetaData> live;
  db->GetLiveFilesMetaData(&live);
  for (const rocksdb::LiveFileMetaData& listed : live) {
    const std::filesystem::path file =
        tables_folder(folder) / std::filesystem::path(listed.name).filename();
    if (std::erase(tables, file) == 0 || file_size(file) != listed.size) {
      return false;
    }
  }
  return tables.empty();
}

void write_manifest(const std::filesystem::path& folder,
                    std::vector<std::filesystem::path> tables) {
  remove_manifest(folder);

  // RocksDB chooses each table's number, so they first move out of its way.
  constexpr int room = 10'000;
  const int first = next_table_number(folder) + room;
  int number = first;
  for (std::filesystem::path& table : tables) {
    const std::filesystem::path aside = table_file(folder, number++);
    move_table(table, aside);
    table = aside;
  }

  const std::unique_ptr<rocksdb::Env> sparing =
      rocksdb::NewCompositeEnv(std::make_shared<SparingFiles>(first));
  WithoutThreads environment(*sparing);
  rocksdb::Options options = rocksdb_options();
  options.env = &environment;
  options.create_if_missing = true;
  std::unique_ptr<rocksdb::DB> db;
  check_write(open_store(options, tables_folder(folder), Access::write, db));

  rocksdb::IngestExternalFileOptions ingest;
  ingest.move_files = true;
  ingest.failed_move_fall_back_to_copy = false;
  ingest.write_global_seqno = false;
  ingest.snapshot_consistency = false;
  check_write(db->IngestExternalFile({tables.begin(), tables.end()}, ingest));
  check_write(db->Close());
}

void remove_manifest(const std::filesystem::path& folder) {
  for (const std::filesystem::path& file : entries_of(tables_folder(folder))) {
    if (is_bookkeeping(file)) {
      remove(file);
    }
  }
}

}  // namespace bagh
