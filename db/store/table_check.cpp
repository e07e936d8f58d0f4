#include "db/store/table_check.hpp"

#include <algorithm>
#include <optional>

#include <tbb/parallel_for.h>

#include "db/codec/codec.hpp"
#include "db/kernel/fold.hpp"
#include "db/store/keys.hpp"
#include "db/store/location.hpp"
#include "db/store/store.hpp"
#include "io/errors.hpp"
#include "io/folders.hpp"

namespace bagh {
namespace {

/// Takes a table's entries in order. Throws DamageError at the first that is not as it should be.
class TableChecker {
 public:
  TableChecker(const Index& index, const Keys& keys) : index_(index), keys_(keys) {}

  void take(std::string_view key, std::string_view value) {
    if (!slice_) {
      begin(keys_.slice_of(key));
      packing_ = Codec::packing_of(value);
    }
    const auto id = static_cast<ClassId>(hashes_.size());
    if (id == index_.classes()) {
      expect(key == keys_.summary(*slice_));
      summary_ = parse_summary(value);
      expect(summary_->slice == *slice_ && summary_->hash == hash_hashes(hashes_));
      return;
    }
    expect(key == keys_.block(*slice_, id, block_));
    const std::span<ValueByte> values(buffer_.data(), index_.class_size(slice_->goats));
    codec_.unpack(value, index_.shape(id, slice_->goats), block_ * block_values(packing_),
                  block_of(values, block_, packing_));
    if (++block_ == count_blocks(values.size(), packing_)) {
      hashes_.push_back(hash_bytes(values));
      block_ = 0;
    }
  }

  /// Only once the whole table has been taken.
  const std::optional<SliceSummary>& summary() const { return summary_; }

 private:
  static void expect(bool sound) {
    if (!sound) {
      throw DamageError("a table is not as it was written");
    }
  }

  void begin(std::optional<Slice> slice) {
    expect(slice && std::ranges::binary_search(stored_slices(index_.game()), *slice));
    slice_ = slice;
    buffer_.resize(index_.class_size(slice->goats) + kernel_slack);
  }

  const Index& index_;
  const Keys& keys_;
  Codec codec_;
  std::optional<Slice> slice_;
  Packing packing_ = Packing::distances;
  std::uint32_t block_ = 0;
  std::vector<ValueByte> buffer_;
  std::vector<std::uint64_t> hashes_;
  std::optional<SliceSummary> summary_;
};

std::optional<SliceSummary> check_table(const std::filesystem::path& file, const Index& index,
                                        const Keys& keys) {
  try {
    TableChecker checker(index, keys);
    read_table(file,
               [&](std::string_view key, std::string_view value) { checker.take(key, value); });
    return checker.summary();
  } catch (const DamageError&) {
    return std::nullopt;
  }
}

}  // namespace

std::vector<std::filesystem::path> table_files(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  for (const std::filesystem::path& place : {tables_folder(folder), drafts_folder(folder)}) {
    std::ranges::copy_if(entries_of(place), std::back_inserter(files), Store::is_table);
  }
  return files;
}

TableCheck check_tables(const std::filesystem::path& folder, const Ledger& ledger,
                        const Index& index, const std::function<void(std::uint64_t)>& checked) {
  const Keys keys(ledger);
  const std::vector<std::filesystem::path> files = table_files(folder);
  std::vector<std::optional<SliceSummary>> summaries(files.size());
  tbb::parallel_for(
      std::size_t{0}, files.size(),
      [&](std::size_t i) {
        summaries[i] = check_table(files[i], index, keys);
        std::error_code unreadable;
        const std::uint64_t size = file_size(files[i], unreadable);
        checked(unreadable ? 0 : size);
      },
      tbb::simple_partitioner());

  TableCheck check;
  for (std::size_t i = 0; i < files.size(); ++i) {
    const std::optional<SliceSummary>& summary = summaries[i];
    if (!summary ||
        !check.sound.try_emplace(summary->slice, SoundTable{files[i], *summary}).second) {
      check.useless.push_back(files[i]);
    }
  }
  return check;
}

}  // namespace bagh
