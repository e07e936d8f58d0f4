#include "db/store/writing/writer.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace bagh {

DatabaseWriter::DatabaseWriter(Repair& repair)
    : repair_(repair),
      keys_(repair.ledger()),
      thread_([this](const std::stop_token& stop) { commit_until_stopped(stop); }) {}

std::unique_ptr<SliceDraft> DatabaseWriter::begin(Slice slice, ClassId classes, int tables,
                                                  Writing writing) const {
  // A reader keeps open every table that it has used, and is often allowed only 1,024 files.
  constexpr ClassId most_tables = 16;
  const ClassId parts = std::min({static_cast<ClassId>(tables), most_tables, classes});
  std::vector<std::filesystem::path> files(parts);
  for (ClassId number = 0; number < parts; ++number) {
    files[number] = repair_.draft_file(slice, number);
  }
  return std::make_unique<SliceDraft>(slice, classes, files, keys_, writing);
}

void DatabaseWriter::submit(SliceDrafts drafts) {
  constexpr std::size_t max_unfinished = 16;
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return failure_ || unfinished_ < max_unfinished; });
  if (failure_) {
    std::rethrow_exception(failure_);
  }
  unfinished_ += drafts.size();
  std::ranges::move(drafts, std::back_inserter(queue_));
  changed_.notify_all();
}

void DatabaseWriter::wait() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return failure_ || unfinished_ == 0; });
  if (failure_) {
    std::rethrow_exception(failure_);
  }
}

// All that has queued up is committed together, so small slices share their syncs.
void DatabaseWriter::commit_until_stopped(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (!failure_ && changed_.wait(lock, stop, [&] { return !queue_.empty(); })) {
    const SliceDrafts drafts = std::exchange(queue_, {});
    lock.unlock();
    std::exception_ptr failure;
    try {
      commit(drafts);
    } catch (const std::exception&) {
      failure = std::current_exception();
    }
    lock.lock();
    failure_ = failure;
    unfinished_ -= drafts.size();
    changed_.notify_all();
  }
}

void DatabaseWriter::commit(const SliceDrafts& drafts) {
  std::vector<DraftedLayer> drafted;
  drafted.reserve(drafts.size());
  for (const std::unique_ptr<SliceDraft>& draft : drafts) {
    draft->finish();
    drafted.push_back({draft->summary(), draft->tables()});
  }
  repair_.commit(drafted);
}

}  // namespace bagh
