#include "db/store/table_check.hpp"

#include <algorithm>
#include <optional>

#include <tbb/parallel_for.h>

#include "db/codec/codec.hpp"
#include "db/kernel/fold.hpp"
#include "db/store/database_errors.hpp"
#include "db/store/location.hpp"
#include "db/store/rocksdb/table_file.hpp"
#include "engine/notation/catalog.hpp"
#include "io/errors.hpp"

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
      throw DamageError({"table-changed", "a table is not as it was written"});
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
                                        const Keys& keys, const TableCache& cache) {
  TableChecker checker(index, keys);
  try {
    if (const std::unique_ptr<TableReader> table = TableReader::open(file, cache)) {
      table->scan([&](std::string_view key, std::string_view value) {
        checker.take(key, value);
        return true;
      });
    }
    return checker.summary();
  } catch (const DamageError&) {
    return std::nullopt;
  }
}

/// False if the table is damaged as early as that.
bool first_entry_is(const std::filesystem::path& file,
                    const std::function<bool(std::string_view, std::string_view)>& test) {
  const TableCache cache;
  bool passes = false;
  try {
    if (const std::unique_ptr<TableReader> table = TableReader::open(file, cache)) {
      table->scan([&](std::string_view key, std::string_view value) {
        passes = test(key, value);
        return false;
      });
    }
    return passes;
  } catch (const DamageError&) {
    return false;
  }
}

}  // namespace

TableCheck check_tables(const std::filesystem::path& folder, const Ledger& ledger,
                        const Index& index, const std::function<void(std::uint64_t)>& checked) {
  const Keys keys(ledger);
  const TableCache cache;
  const std::vector<std::filesystem::path> files = table_files(folder);
  std::vector<std::optional<SliceSummary>> summaries(files.size());
  tbb::parallel_for(
      std::size_t{0}, files.size(),
      [&](std::size_t i) {
        summaries[i] = check_table(files[i], index, keys, cache);
        std::error_code unreadable;
        const std::uint64_t size = file_size(files[i], unreadable);
        checked(unreadable ? 0 : size);
      },
      tbb::simple_partitioner());

  TableCheck check;
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (!summaries[i]) {
      if (!is_foreign_table(files[i], keys)) {
        check.spare.push_back({files[i], keys.slice_in(head_of_table(files[i]))});
      }
      continue;
    }
    SoundTable table{files[i], *summaries[i]};
    const auto [kept, is_first] = check.sound.try_emplace(table.summary.slice, table);
    if (!is_first) {
      if (table.summary.distances && !kept->second.summary.distances) {
        std::swap(table, kept->second);
      }
      check.spare.push_back({table.file, table.summary.slice});
    }
  }
  return check;
}

bool is_foreign_table(const std::filesystem::path& file, const Keys& keys) {
  return !keys.slice_in(head_of_table(file)) &&
         first_entry_is(file, [&](std::string_view key, std::string_view /*value*/) {
           return !keys.slice_of(key);
         });
}

void expect_own_tables(const std::filesystem::path& folder, const Game& game) {
  const Keys keys(Ledger::begin(game));
  const std::vector<std::filesystem::path> files = table_files(folder);
  const auto is_own = [&](const std::filesystem::path& file) {
    return keys.slice_in(head_of_table(file)).has_value();
  };
  const auto is_foreign = [&](const std::filesystem::path& file) {
    return is_foreign_table(file, keys);
  };
  // A table or two may have strayed in, either way.
  const auto own = std::ranges::count_if(files, is_own);
  if (std::ranges::count_if(files, is_foreign) > own ||
      (own == 0 && is_named_for_other_rules(folder, game))) {
    throw MachineError(other_tables, folder, name_with_changes(game));
  }
}

bool has_tables_of_outcomes(const std::filesystem::path& folder, const Game& game) {
  const Keys keys(Ledger::begin(game));
  return std::ranges::any_of(table_files(folder), [&](const std::filesystem::path& file) {
    return first_entry_is(file, [&](std::string_view key, std::string_view value) {
      return keys.slice_of(key) && Codec::packing_of(value) == Packing::outcomes;
    });
  });
}

}  // namespace bagh
