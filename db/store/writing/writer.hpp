// Adds slices to a database. A slice counts as finished only once its table is synced, in place,
// and listed in the ledger, in that order; the waiting for the disk is done on a thread of its own.
#pragma once

#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "db/codec/codec.hpp"
#include "db/store/keys.hpp"
#include "db/store/rocksdb/table_file.hpp"
#include "db/store/writing/repair.hpp"

namespace bagh {

/// One class of one slice, ready for its table.
struct PackedClass {
  std::uint64_t hash = 0;
  std::string bytes;
  std::vector<std::size_t> block_sizes;
};

PackedClass pack_class(std::span<const ValueByte> values, const Shape& shape, Packing packing,
                       Codec& codec);

/// The table of one slice while it is written.
class SliceDraft {
 public:
  SliceDraft(Slice slice, const std::filesystem::path& file, Keys keys);

  /// Classes come in order.
  void add(const PackedClass& packed);

 private:
  friend class DatabaseWriter;

  SliceSummary summary_;
  Keys keys_;
  TableWriter table_;
  std::vector<std::uint64_t> hashes_;
};

class DatabaseWriter {
 public:
  /// The repair has begun, and is the writer's alone until `wait` has returned.
  explicit DatabaseWriter(Repair& repair);

  std::unique_ptr<SliceDraft> begin(Slice slice) const;

  /// Returns before the slice is finished, unless too many are waiting for the disk already.
  /// This and `wait` throw the failure of any earlier slice.
  void submit(std::unique_ptr<SliceDraft> draft, bool distances, std::vector<SliceCounts> counts);

  /// Until that submitted slice is finished, or all of them.
  void wait(std::optional<Slice> slice = std::nullopt);

 private:
  void commit_until_stopped(const std::stop_token& stop);
  void commit(const std::vector<std::unique_ptr<SliceDraft>>& drafts);

  Repair& repair_;
  Keys keys_;
  int format_;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::vector<std::unique_ptr<SliceDraft>> queue_;
  std::vector<Slice> unfinished_;
  std::exception_ptr failure_;
  std::jthread thread_;
};

}  // namespace bagh
