#include "db/store/rocksdb/setup.hpp"

#include <memory>

#include <rocksdb/cache.h>
#include <rocksdb/env.h>
#include <rocksdb/memory_allocator.h>
#include <rocksdb/table.h>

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

/// A table's footer has no checksum, and RocksDB allocates whatever size it finds there. Refusing
/// an absurd one here keeps damage apart from a true lack of memory.
class BoundedAllocator final : public rocksdb::MemoryAllocator {
 public:
  const char* Name() const override { return "BoundedAllocator"; }

  void* Allocate(std::size_t bytes) override {
    if (bytes > std::size_t{16} << 20U) {
      throw DamageError(
          {"impossible-size", "a table gives an impossible size for one of its parts"});
    }
    return ::operator new(bytes);
  }

  void Deallocate(void* memory) override { ::operator delete(memory); }
};

}  // namespace

rocksdb::Options rocksdb_options() {
  rocksdb::BlockBasedTableOptions table;
  table.format_version = table_format;
  table.checksum = table_checksum;
  // One value to a data block, unless they are tiny, so that a probe reads no more than it needs.
  table.block_size = 1024;
  // An index in pieces, so that opening a table does not read all of it.
  table.index_type = rocksdb::BlockBasedTableOptions::kTwoLevelIndexSearch;
  table.index_block_restart_interval = 8;
  rocksdb::LRUCacheOptions cache;
  cache.capacity = std::size_t{32} << 20U;
  cache.memory_allocator = std::make_shared<BoundedAllocator>();
  table.block_cache = rocksdb::NewLRUCache(cache);

  rocksdb::Options options;
  options.table_factory.reset(rocksdb::NewBlockBasedTableFactory(table));
  options.compression = rocksdb::kNoCompression;  // The blocks come coded.
  options.info_log = std::make_shared<SilentLogger>();
  options.disable_auto_compactions = true;
  options.max_open_files = 20;  // Any limit makes tables open on first use.
  options.max_file_opening_threads = 1;
  options.skip_stats_update_on_db_open = true;
  options.stats_dump_period_sec = 0;
  options.stats_persist_period_sec = 0;
  options.allow_fallocate = false;
  options.db_host_id = "";  // A database that is passed on does not name the machine that made it.
  return options;
}

void check_read(const rocksdb::Status& status, const std::filesystem::path& file) {
  if (status.ok()) {
    return;
  }
  const std::string reason(trim(status.ToString().substr(0, 1000)));
  // A flipped field that has no checksum, such as a version, reads as unsupported or invalid.
  if (status.IsCorruption() || status.IsNotSupported() || status.IsInvalidArgument()) {
    throw DamageError({"corrupt-file", "{file} is corrupt: {reason}"}, file.filename(), reason);
  }
  throw MachineError({"cannot-read-store", "cannot read {file}: {reason}"}, file, reason);
}

void check_write(const rocksdb::Status& status) {
  if (!status.ok()) {
    throw MachineError({"cannot-write-store", "cannot write the database: {reason}"},
                       status.ToString());
  }
}

}  // namespace bagh
