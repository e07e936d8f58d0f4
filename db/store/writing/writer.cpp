#include "db/store/writing/writer.hpp"

#include <algorithm>
#include <utility>

namespace bagh {

DatabaseWriter::DatabaseWriter(Repair& repair, ClassId classes)
    : repair_(repair),
      classes_(classes),
      keys_(repair.ledger()),
      format_(repair.ledger().format),
      thread_([this](const std::stop_token& stop) { commit_until_stopped(stop); }) {}

std::unique_ptr<SliceDraft> DatabaseWriter::begin(Slice slice, int tables, Writing writing) const {
  // A reader keeps open every table that it has used, and is often allowed only 1,024 files.
  constexpr ClassId most_tables = 16;
  const ClassId parts =
      format_ == 1 ? 1 : std::min({static_cast<ClassId>(tables), most_tables, classes_});
  std::vector<std::filesystem::path> files(parts);
  for (ClassId number = 0; number < parts; ++number) {
    files[number] = repair_.draft_file(slice, number);
  }
  return std::make_unique<SliceDraft>(slice, classes_, files, keys_, writing);
}

void DatabaseWriter::submit(std::unique_ptr<SliceDraft> draft) {
  constexpr std::size_t max_unfinished = 16;
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return failure_ || unfinished_.size() < max_unfinished; });
  if (failure_) {
    std::rethrow_exception(failure_);
  }
  unfinished_.push_back(draft->summary().slice);
  queue_.push_back(std::move(draft));
  changed_.notify_all();
}

void DatabaseWriter::wait(std::optional<Slice> slice) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] {
    return failure_ || std::ranges::none_of(
                           unfinished_, [&](Slice each) { return each == slice.value_or(each); });
  });
  if (failure_) {
    std::rethrow_exception(failure_);
  }
}

// All that has queued up is committed together, so small slices share their syncs.
void DatabaseWriter::commit_until_stopped(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (!failure_ && changed_.wait(lock, stop, [&] { return !queue_.empty(); })) {
    const std::vector<std::unique_ptr<SliceDraft>> drafts = std::exchange(queue_, {});
    lock.unlock();
    std::exception_ptr failure;
    try {
      commit(drafts);
    } catch (const std::exception&) {
      failure = std::current_exception();
    }
    lock.lock();
    failure_ = failure;
    unfinished_.erase(unfinished_.begin(), unfinished_.begin() + std::ssize(drafts));
    changed_.notify_all();
  }
}

void DatabaseWriter::commit(const std::vector<std::unique_ptr<SliceDraft>>& drafts) {
  std::vector<DraftedSlice> drafted;
  drafted.reserve(drafts.size());
  for (const std::unique_ptr<SliceDraft>& draft : drafts) {
    draft->finish(format_);
    drafted.push_back({draft->summary(), draft->tables()});
  }
  repair_.commit(drafted);
}

}  // namespace bagh
