#include "db/store/store.hpp"

#include <algorithm>
#include <cstdarg>
#include <stdexcept>

#include <fmt/format.h>
#include <rocksdb/cache.h>
#include <rocksdb/db.h>
#include <rocksdb/file_system.h>
#include <rocksdb/sst_file_reader.h>
#include <rocksdb/sst_file_writer.h>
#include <rocksdb/table.h>
#include <rocksdb/version.h>

#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

class SilentLogger final : public rocksdb::Logger {
 public:
  SilentLogger() : Logger(rocksdb::InfoLogLevel::HEADER_LEVEL) {}
  using Logger::Logv;
  void Logv(const char* /*format*/, va_list /*arguments*/) override {}
};

/// RocksDB tidies away files whose names merely look like its own, such as LOG.txt. And when an
/// ingest fails it deletes the new tables, though its MANIFEST may list them already.
class SparingFiles final : public rocksdb::FileSystemWrapper {
 public:
  explicit SparingFiles(std::string store)
      : FileSystemWrapper(rocksdb::FileSystem::Default()), store_(std::move(store)) {}

  const char* Name() const override { return "SparingFiles"; }

  rocksdb::IOStatus DeleteFile(const std::string& file, const rocksdb::IOOptions& options,
                               rocksdb::IODebugContext* context) override {
    const bool spared =
        !Store::is_own_file(file) || (Store::is_table(file) && file.starts_with(store_));
    return spared ? rocksdb::IOStatus::OK() : target()->DeleteFile(file, options, context);
  }

 private:
  std::string store_;
};

rocksdb::Options store_options() {
  rocksdb::BlockBasedTableOptions table;
  table.format_version = 5;  // Every RocksDB from 6.6 on reads it.
  table.checksum = rocksdb::kXXH3;
  // One value to a data block, unless they are tiny, so that a probe reads no more than it needs.
  table.block_size = 1024;
  // An index in pieces, so that opening a table does not read all of it.
  table.index_type = rocksdb::BlockBasedTableOptions::kTwoLevelIndexSearch;
  table.index_block_restart_interval = 8;
  table.block_cache = rocksdb::NewLRUCache(std::size_t{32} << 20U);

  rocksdb::Options options;
  options.table_factory.reset(rocksdb::NewBlockBasedTableFactory(table));
  options.compression = rocksdb::kNoCompression;  // The blocks come packed.
  options.info_log = std::make_shared<SilentLogger>();
  options.disable_auto_compactions = true;
  options.max_open_files = 200;  // Any limit makes tables open on first use.
  options.max_file_opening_threads = 1;
  options.skip_stats_update_on_db_open = true;
  options.stats_dump_period_sec = 0;
  options.stats_persist_period_sec = 0;
  options.allow_fallocate = false;
  options.db_host_id = "";  // A database that is passed on does not name the machine that made it.
  return options;
}

/// Checks a read. A file that is cut short or gone shows as an I/O error, like a lack of rights.
void check_read(const rocksdb::Status& status) {
  if (status.ok()) {
    return;
  }
  const std::string message = printable(status.ToString().substr(0, 400));
  for (const char* cause : {"Permission denied", "Too many open files", "Cannot allocate"}) {
    if (message.find(cause) != std::string::npos) {
      throw MachineError("cannot read the database: " + message);
    }
  }
  throw DamageError(std::string(trim(message)));
}

void check_write(const rocksdb::Status& status) {
  if (status.IsIOError()) {
    throw MachineError("cannot write the database: " + printable(status.ToString()));
  }
  check_read(status);
}

/// A table's footer has no checksum, and RocksDB allocates whatever size it finds there.
template <typename Read>
void read_guarded(const Read& read) {
  try {
    check_read(read());
  } catch (const std::bad_alloc&) {
    throw DamageError("a table gives an impossible size for one of its parts");
  }
}

rocksdb::Status open_store(const rocksdb::Options& options, const std::string& folder,
                           Store::Access access, std::unique_ptr<rocksdb::DB>& db) {
  const auto open = [&](auto* handle) {
    return access == Store::Access::read ? rocksdb::DB::OpenForReadOnly(options, folder, handle)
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

std::string_view view_of(const rocksdb::Slice& bytes) {
  return {bytes.data(), bytes.size()};
}

}  // namespace

struct Store::Handle {
  std::filesystem::path folder;
  std::unique_ptr<rocksdb::Env> writing;
  std::unique_ptr<rocksdb::DB> db;
};

Store::Store(const std::filesystem::path& folder, Access access)
    : handle_(std::make_unique<Handle>(Handle{folder})) {
  rocksdb::Options options = store_options();
  if (access == Access::write) {
    handle_->writing = rocksdb::NewCompositeEnv(std::make_shared<SparingFiles>(folder));
    options.env = handle_->writing.get();
    options.create_if_missing = true;
    check_write(open_store(options, folder, access, handle_->db));
  } else {
    read_guarded([&] { return open_store(options, folder, access, handle_->db); });
  }
}

Store::~Store() = default;

bool Store::get(std::string_view key, const std::function<void(std::string_view)>& use) const {
  rocksdb::DB& db = *handle_->db;
  rocksdb::PinnableSlice value;
  bool found = false;
  read_guarded([&] {
    const rocksdb::Status status =
        db.Get(rocksdb::ReadOptions(), db.DefaultColumnFamily(), {key.data(), key.size()}, &value);
    found = status.ok();
    return status.IsNotFound() ? rocksdb::Status::OK() : status;
  });
  if (found) {
    use(view_of(value));
  }
  return found;
}

bool Store::get_run(const std::vector<std::string>& keys, std::size_t bytes,
                    const std::function<void(std::string_view)>& use) const {
  rocksdb::ReadOptions once;
  once.fill_cache = false;
  once.readahead_size = bytes;
  const std::unique_ptr<rocksdb::Iterator> entry(handle_->db->NewIterator(once));
  for (const std::string& key : keys) {
    read_guarded([&] {
      if (entry->Valid()) {
        entry->Next();
      } else {
        entry->Seek(key);
      }
      return entry->status();
    });
    if (!entry->Valid() || view_of(entry->key()) != key) {
      return false;
    }
    use(view_of(entry->value()));
  }
  return true;
}

std::vector<std::filesystem::path> Store::tables() const {
  std::vector<rocksdb::LiveFileMetaData> live;
  handle_->db->GetLiveFilesMetaData(&live);
  std::vector<std::filesystem::path> files;
  files.reserve(live.size());
  for (const rocksdb::LiveFileMetaData& file : live) {
    files.push_back(handle_->folder / std::filesystem::path(file.name).filename());
  }
  std::ranges::sort(files);
  return files;
}

void Store::ingest(const std::vector<std::filesystem::path>& tables) {
  rocksdb::IngestExternalFileOptions options;
  options.move_files = true;
  // Left as it was written, a table can be ingested again after the store is lost.
  options.write_global_seqno = false;
  options.snapshot_consistency = false;
  check_write(handle_->db->IngestExternalFile({tables.begin(), tables.end()}, options));
}

bool Store::is_table(const std::filesystem::path& file) {
  return file.extension() == ".sst" && parse_count(file.stem().string());
}

bool Store::is_own_file(const std::filesystem::path& file) {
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
  return is_numbered("") && (extension == ".sst" || extension == ".log" || extension == ".dbtmp");
}

struct TableWriter::Handle {
  Handle() : writer(file_options(), options, nullptr, /*invalidate_page_cache=*/false) {}

  /// Writing back as it goes keeps the last sync, and so the wait after Ctrl-C, short.
  static rocksdb::EnvOptions file_options() {
    rocksdb::EnvOptions file;
    file.bytes_per_sync = std::uint64_t{8} << 20U;
    file.allow_fallocate = false;
    file.writable_file_max_buffer_size = std::size_t{256} << 10U;
    return file;
  }

  rocksdb::Options options = store_options();
  rocksdb::SstFileWriter writer;
};

TableWriter::TableWriter(const std::filesystem::path& file) : handle_(std::make_unique<Handle>()) {
  check_write(handle_->writer.Open(file));
}

TableWriter::~TableWriter() = default;

void TableWriter::put(std::string_view key, std::string_view value) {
  check_write(handle_->writer.Put({key.data(), key.size()}, {value.data(), value.size()}));
}

void TableWriter::finish() {
  check_write(handle_->writer.Finish());
}

void read_table(const std::filesystem::path& file,
                const std::function<void(std::string_view, std::string_view)>& visit) {
  const rocksdb::Options options = store_options();
  rocksdb::SstFileReader reader(options);
  read_guarded([&] { return reader.Open(file); });
  rocksdb::ReadOptions once;
  once.fill_cache = false;
  read_guarded([&] {
    const std::unique_ptr<rocksdb::Iterator> entry(reader.NewIterator(once));
    for (entry->SeekToFirst(); entry->Valid(); entry->Next()) {
      visit(view_of(entry->key()), view_of(entry->value()));
    }
    return entry->status();
  });
}

}  // namespace bagh
