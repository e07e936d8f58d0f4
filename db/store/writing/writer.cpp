#include "db/store/writing/writer.hpp"

#include <algorithm>
#include <utility>

namespace bagh {

PackedClass pack_class(std::span<const ValueByte> values, const Shape& shape, Packing packing,
                       Codec& codec) {
  PackedClass packed{hash_bytes(values)};
  packed.bytes.reserve(values.size() / 4);
  for (std::uint32_t block = 0; block < count_blocks(values.size(), packing); ++block) {
    const std::string_view bytes =
        codec.pack(block_of(values, block, packing), shape, block * block_values(packing), packing);
    packed.bytes += bytes;
    packed.block_sizes.push_back(bytes.size());
  }
  return packed;
}

SliceDraft::SliceDraft(Slice slice, const std::filesystem::path& file, Keys keys)
    : summary_{slice}, keys_(std::move(keys)), table_(file) {}

void SliceDraft::add(const PackedClass& packed) {
  const auto id = static_cast<ClassId>(hashes_.size());
  std::string_view rest = packed.bytes;
  for (std::uint32_t block = 0; block < packed.block_sizes.size(); ++block) {
    table_.put(keys_.block(summary_.slice, id, block), rest.substr(0, packed.block_sizes[block]));
    rest.remove_prefix(packed.block_sizes[block]);
  }
  hashes_.push_back(packed.hash);
}

DatabaseWriter::DatabaseWriter(Repair& repair)
    : repair_(repair),
      keys_(repair.ledger()),
      format_(repair.ledger().format),
      thread_([this](const std::stop_token& stop) { commit_until_stopped(stop); }) {}

std::unique_ptr<SliceDraft> DatabaseWriter::begin(Slice slice) const {
  return std::make_unique<SliceDraft>(slice, repair_.draft_file(slice), keys_);
}

void DatabaseWriter::submit(std::unique_ptr<SliceDraft> draft, bool distances,
                            std::vector<SliceCounts> counts) {
  constexpr std::size_t max_unfinished = 16;
  SliceSummary& summary = draft->summary_;
  summary = {summary.slice, distances, hash_hashes(draft->hashes_), std::move(counts)};
  draft->table_.put(keys_.summary(summary.slice), format_summary(summary, format_));

  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return failure_ || unfinished_.size() < max_unfinished; });
  if (failure_) {
    std::rethrow_exception(failure_);
  }
  unfinished_.push_back(summary.slice);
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
  std::vector<SliceSummary> summaries;
  summaries.reserve(drafts.size());
  for (const std::unique_ptr<SliceDraft>& draft : drafts) {
    draft->table_.finish();
    summaries.push_back(draft->summary_);
  }
  repair_.commit(summaries);
}

}  // namespace bagh
