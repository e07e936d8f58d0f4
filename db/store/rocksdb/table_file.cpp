#include "db/store/rocksdb/table_file.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <utility>

#include <rocksdb/env.h>
#include <rocksdb/file_system.h>
#include <rocksdb/iterator.h>
#include <rocksdb/sst_file_reader.h>
#include <rocksdb/sst_file_writer.h>
#include <rocksdb/table_properties.h>

#include "db/store/rocksdb/setup.hpp"
#include "io/errors.hpp"
#include "io/folders.hpp"
#include "io/system/file_facts.hpp"

namespace bagh {
namespace {

[[noreturn]] void fail_to_read(const std::filesystem::path& file, std::error_code reason) {
  throw MachineError({"cannot-read-table", "cannot read {file}: {reason}"}, file, reason);
}

Descriptor open_if_there(const std::filesystem::path& file) {
  Descriptor descriptor = open_file(file, OpenTo::read);
  if (const std::error_code reason = last_system_error(); !descriptor && !is_absence(reason)) {
    fail_to_read(file, reason);
  }
  return descriptor;
}

/// Fewer at the end of the file.
std::string read_bytes(const Descriptor& descriptor, const std::filesystem::path& file,
                       std::uint64_t offset, std::size_t size) {
  std::string bytes(size, '\0');
  const ssize_t count = read_at(descriptor, offset, bytes);
  if (count < 0) {
    fail_to_read(file, last_system_error());
  }
  bytes.resize(count);
  return bytes;
}

std::string_view view_of(const rocksdb::Slice& bytes) {
  return {bytes.data(), bytes.size()};
}

//     | kind of checksum | two blocks' places | table format  | magic number |
//     |        1         |         40         | 4, low first  |      8       |   bytes
constexpr std::size_t footer_bytes = 53;

/// A wrong place fails its block's checksum, and RocksDB knows the magic number. But it believes
/// the other two, even that there are no checksums.
bool is_our_footer(std::string_view footer) {
  constexpr std::array<char, 4> format{table_format};
  return footer.size() == footer_bytes && footer.front() == table_checksum &&
         std::ranges::equal(footer.substr(41, format.size()), format);
}

/// The checksum of the properties leaves this one out. RocksDB reads a table whatever it says, but
/// will not list one where it is not 0.
bool has_sequence_number(const rocksdb::TableProperties& properties) {
  const rocksdb::UserCollectedProperties& all = properties.user_collected_properties;
  const auto number = all.find("rocksdb.external_sst_file.global_seqno");
  return number != all.end() && number->second.find_first_not_of('\0') != std::string::npos;
}

}  // namespace

/// Shows RocksDB one open file, under any name. RocksDB may drop a failed read, or pass it on as
/// corruption, so the failure is also kept here.
class OneFile final : public rocksdb::FileSystemWrapper {
 public:
  OneFile(Descriptor descriptor, std::filesystem::path name)
      : FileSystemWrapper(rocksdb::FileSystem::Default()),
        descriptor_(std::move(descriptor)),
        name_(std::move(name)) {
    const std::optional<FileFacts> facts = facts_of_file(descriptor_);
    if (!facts) {
      fail_to_read(name_, last_system_error());
    }
    size_ = facts->size;
  }

  void check(const rocksdb::Status& status) const {
    if (failure_ != 0) {
      fail_to_read(name_, {failure_, std::generic_category()});
    }
    check_read(status, name_);
  }

  /// Its last bytes, or all if it is shorter.
  std::string tail(std::uint64_t bytes) const {
    return read_bytes(descriptor_, name_, size_ - std::min(bytes, size_), bytes);
  }

  const char* Name() const override { return "OneFile"; }

  rocksdb::IOStatus GetFileSize(const std::string& /*name*/, const rocksdb::IOOptions& /*options*/,
                                std::uint64_t* size,
                                rocksdb::IODebugContext* /*context*/) override {
    *size = size_;
    return rocksdb::IOStatus::OK();
  }

  rocksdb::IOStatus NewRandomAccessFile(const std::string& /*name*/,
                                        const rocksdb::FileOptions& /*options*/,
                                        std::unique_ptr<rocksdb::FSRandomAccessFile>* file,
                                        rocksdb::IODebugContext* /*context*/) override {
    *file = std::make_unique<Reads>(*this);
    return rocksdb::IOStatus::OK();
  }

 private:
  class Reads final : public rocksdb::FSRandomAccessFile {
   public:
    explicit Reads(OneFile& file) : file_(file) {}

    rocksdb::IOStatus Read(std::uint64_t offset, std::size_t size,
                           const rocksdb::IOOptions& /*options*/, rocksdb::Slice* result,
                           char* scratch, rocksdb::IODebugContext* /*context*/) const override {
      const ssize_t count =
          offset < file_.size_ ? read_at(file_.descriptor_, offset, {scratch, size}) : 0;
      if (count < 0) {
        file_.failure_ = errno;
        return rocksdb::IOStatus::IOError();
      }
      *result = rocksdb::Slice(scratch, count);
      return rocksdb::IOStatus::OK();
    }

   private:
    OneFile& file_;
  };

  Descriptor descriptor_;
  std::filesystem::path name_;
  std::uint64_t size_ = 0;
  std::atomic<int> failure_ = 0;
};

struct TableCache::Handle {
  rocksdb::Options options = rocksdb_options();
};

TableCache::TableCache() : handle_(std::make_unique<Handle>()) {}
TableCache::~TableCache() = default;

struct TableReader::Handle {
  std::shared_ptr<OneFile> file;
  std::unique_ptr<rocksdb::Env> environment;
  std::unique_ptr<rocksdb::SstFileReader> reader;
};

std::unique_ptr<TableReader> TableReader::open(const std::filesystem::path& file,
                                               const TableCache& cache) {
  Descriptor descriptor = open_if_there(file);
  return descriptor ? std::make_unique<TableReader>(std::move(descriptor), file, cache) : nullptr;
}

TableReader::TableReader(Descriptor descriptor, const std::filesystem::path& file,
                         const TableCache& cache)
    : handle_(std::make_unique<Handle>()) {
  handle_->file = std::make_shared<OneFile>(std::move(descriptor), file);
  handle_->environment = rocksdb::NewCompositeEnv(handle_->file);
  rocksdb::Options options = cache.handle_->options;
  options.env = handle_->environment.get();
  handle_->reader = std::make_unique<rocksdb::SstFileReader>(options);
  handle_->file->check(handle_->reader->Open(file.filename()));
}

TableReader::~TableReader() = default;

void TableReader::check_unguarded_fields() const {
  const std::shared_ptr<const rocksdb::TableProperties> properties =
      handle_->reader->GetTableProperties();
  if (!properties || has_sequence_number(*properties) ||
      !is_our_footer(handle_->file->tail(footer_bytes))) {
    handle_->file->check(rocksdb::Status::Corruption("a field with no checksum has changed"));
  }
}

bool TableReader::get(std::span<const std::string> keys, std::size_t bytes,
                      const std::function<void(std::string_view)>& use) const {
  rocksdb::ReadOptions options;
  options.fill_cache = keys.size() == 1;
  options.readahead_size = keys.size() == 1 ? 0 : bytes;
  const std::unique_ptr<rocksdb::Iterator> entry(handle_->reader->NewIterator(options));
  for (const std::string& key : keys) {
    if (entry->Valid()) {
      entry->Next();
    } else {
      entry->Seek(key);
    }
    handle_->file->check(entry->status());
    if (!entry->Valid() || view_of(entry->key()) != key) {
      return false;
    }
    use(view_of(entry->value()));
  }
  return true;
}

void TableReader::scan(const std::function<bool(std::string_view, std::string_view)>& visit) const {
  rocksdb::ReadOptions once;
  once.fill_cache = false;
  const std::unique_ptr<rocksdb::Iterator> entry(handle_->reader->NewIterator(once));
  for (entry->SeekToFirst();
       entry->Valid() && visit(view_of(entry->key()), view_of(entry->value()));) {
    entry->Next();
  }
  handle_->file->check(entry->status());
}

// A table starts with its first entry, uncompressed: three short lengths, and then the key.
std::string head_of_table(const std::filesystem::path& file) {
  const Descriptor descriptor = open_if_there(file);
  return descriptor ? read_bytes(descriptor, file, 0, 16) : "";
}

struct TableWriter::Handle {
  Handle() : writer(file_options(), options, nullptr, /*invalidate_page_cache=*/false) {}

  /// Writing back as it goes keeps the last sync, and so the wait after Ctrl-C, short.
  /// It also leaves that work to the threads that write, and not to the one that syncs.
  static rocksdb::EnvOptions file_options() {
    rocksdb::EnvOptions file;
    file.bytes_per_sync = std::uint64_t{1} << 20U;
    file.allow_fallocate = false;
    file.writable_file_max_buffer_size = std::size_t{256} << 10U;
    return file;
  }

  rocksdb::Options options = rocksdb_options();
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

}  // namespace bagh
