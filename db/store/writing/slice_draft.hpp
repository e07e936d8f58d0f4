// The tables of one layer of a slice while they are written.
#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include <tbb/enumerable_thread_specific.h>

#include "db/codec/codec.hpp"
#include "db/store/keys.hpp"
#include "db/store/rocksdb/table_file.hpp"

namespace bagh {

/// One class of one slice, ready for its table.
struct CodedClass {
  std::uint64_t hash = 0;
  std::vector<std::string> blocks;
};

/// Safe to use from several threads.
class ClassEncoder {
 public:
  ClassEncoder(Kernel kernel, Sharing sharing);

  CodedClass encode(std::span<const ValueByte> values, const Shape& shape, BlockKind kind);

 private:
  Sharing sharing_;
  tbb::enumerable_thread_specific<Codec> codecs_;
};

/// Who writes a class into its table.
enum class Writing : std::uint8_t {
  at_once,  ///< The thread that adds it, or the one that adds the last class before it.
  at_finish
};

class SliceDraft {
 public:
  /// With a table for each file.
  SliceDraft(Slice slice, ClassId classes, const std::vector<std::filesystem::path>& files,
             Keys keys, Writing writing);

  /// From any thread, with the class's number in the slice. The classes should come nearly in
  /// order, as each waits for those before it.
  void add(ClassId id, CodedClass coded);

  // Once every class is added:

  ClassId tables() const { return static_cast<ClassId>(tables_.size()); }
  /// The longest that writing any one table has taken so far.
  double longest_seconds() const;
  /// It fills in the hash.
  void summarise(SliceSummary summary);
  const SliceSummary& summary() const { return summary_; }
  /// Ends each table with the summary, and syncs it, unless that is done.
  void finish();
  /// Once it is finished: a class, by its number in the slice, from any thread.
  void read(ClassId number, const Shape& shape, std::span<ValueByte> values, Codec& codec);

 private:
  struct Table {
    std::filesystem::path file;
    SlicePart part;
    ClassId next = 0;
    std::unique_ptr<TableWriter> writer;
    std::unique_ptr<TableReader> reader;
    double seconds = 0;
    std::mutex mutex;
  };

  void write_what_is_due(Table& table);

  SliceSummary summary_;
  Keys keys_;
  Writing writing_;
  bool is_finished_ = false;
  std::optional<TableCache> cache_;
  std::once_flag opened_;
  std::deque<Table> tables_;
  std::vector<std::optional<CodedClass>> waiting_;  ///< By class, as are the hashes.
  std::vector<std::uint64_t> hashes_;
};

}  // namespace bagh
