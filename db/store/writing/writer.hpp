// Adds slices to a database. A slice counts as finished only once its tables are synced, in place,
// and listed in the ledger, in that order; the waiting for the disk is done on a thread of its own.
#pragma once

#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "db/store/writing/repair.hpp"
#include "db/store/writing/slice_draft.hpp"

namespace bagh {

using SliceDrafts = std::vector<std::unique_ptr<SliceDraft>>;

class DatabaseWriter {
 public:
  /// The repair has begun, and is the writer's alone until `wait` has returned.
  explicit DatabaseWriter(Repair& repair);

  /// As that many tables, if the classes allow it.
  std::unique_ptr<SliceDraft> begin(Slice slice, ClassId classes, int tables,
                                    Writing writing) const;

  /// Takes every layer of a slice, or of several, and these are finished all at once. Returns
  /// before they are, unless too many are waiting for the disk already. This and `wait` throw the
  /// failure of any earlier slice.
  void submit(SliceDrafts drafts);

  /// Until every submitted slice is finished.
  void wait();

 private:
  void commit_until_stopped(const std::stop_token& stop);
  void commit(const SliceDrafts& drafts);

  Repair& repair_;
  Keys keys_;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  SliceDrafts queue_;
  std::size_t unfinished_ = 0;
  std::exception_ptr failure_;
  std::jthread thread_;
};

}  // namespace bagh
