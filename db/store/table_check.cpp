#include "db/store/table_check.hpp"

#include <algorithm>
#include <iterator>
#include <optional>

#include "db/codec/codec.hpp"
#include "db/kernel/fold.hpp"
#include "db/store/database_errors.hpp"
#include "db/store/location.hpp"
#include "db/store/rocksdb/table_file.hpp"
#include "engine/notation/catalog.hpp"
#include "io/errors.hpp"

namespace bagh {
namespace {

/// A table whose every block decodes.
struct ReadTable {
  std::filesystem::path file;
  SlicePart part;
  std::vector<std::uint64_t> hashes;  ///< Of its classes.
  SliceSummary summary;
};

/// Takes a table's entries in order. Throws DamageError at the first that is not as it should be.
class TableChecker {
 public:
  TableChecker(const std::filesystem::path& file, const Index& index, const Keys& keys)
      : index_(index), keys_(keys), table_{file} {}

  void take(std::string_view key, std::string_view value) {
    if (buffer_.empty()) {
      begin(keys_.part_of(key), value);
    }
    const SlicePart part = table_.part;
    const auto number = static_cast<ClassId>(table_.hashes.size() * part.parts + part.number);
    if (number >= classes_.count) {
      expect(key == keys_.summary(part));
      table_.summary = parse_summary(value);
      expect(table_.summary.slice == part.slice);
      is_whole_ = true;
      return;
    }
    expect(key == keys_.block(part, number, block_));
    const Shape& shape = index_.shape(classes_.first + number, part.slice.goats);
    const std::span<ValueByte> values(buffer_.data(), shape.size());
    codec_.decode(value, shape, block_ * block_values(kind_), block_of(values, block_, kind_));
    if (++block_ == count_blocks(values.size(), kind_)) {
      table_.hashes.push_back(hash_bytes(values));
      block_ = 0;
    }
  }

  /// Nothing until the whole table has been taken.
  std::optional<ReadTable> table() const {
    return is_whole_ ? std::optional(table_) : std::nullopt;
  }

 private:
  static void expect(bool sound) {
    if (!sound) {
      throw DamageError({"table-changed", "a table is not as it was written"});
    }
  }

  void begin(std::optional<SlicePart> part, std::string_view first_block) {
    expect(part &&
           std::ranges::binary_search(stored_slices(index_.game()), part->slice.in_layer(0)));
    table_.part = part.value_or(SlicePart());
    classes_ = index_.classes(table_.part.slice);
    kind_ = Codec::form_of(first_block).kind;
    buffer_.resize(index_.class_size(table_.part.slice.goats) + kernel_slack);
  }

  const Index& index_;
  const Keys& keys_;
  Codec codec_;
  ReadTable table_;
  ClassRange classes_;
  BlockKind kind_ = BlockKind::distances;
  std::uint32_t block_ = 0;
  std::vector<ValueByte> buffer_;
  bool is_whole_ = false;
};

std::optional<ReadTable> check_table(const std::filesystem::path& file, const Index& index,
                                     const Keys& keys, const TableCache& cache) {
  TableChecker checker(file, index, keys);
  try {
    if (const std::unique_ptr<TableReader> table = TableReader::open(file, cache)) {
      table->scan([&](std::string_view key, std::string_view value) {
        checker.take(key, value);
        return true;
      });
      table->check_unguarded_fields();
    }
    return checker.table();
  } catch (const DamageError&) {
    return std::nullopt;
  }
}

/// One table for each part that goes with `first`, the earliest listed. None unless together they
/// hash to their summary.
std::vector<const ReadTable*> whole_slice(const ReadTable& first, std::span<const ReadTable> tables,
                                          ClassId classes) {
  std::vector<const ReadTable*> parts{&first};
  for (SlicePart part = first.part; ++part.number < part.parts;) {
    const auto found = std::ranges::find_if(tables, [&](const ReadTable& table) {
      return table.part == part && table.summary == first.summary;
    });
    if (found == tables.end()) {
      return {};
    }
    parts.push_back(&*found);
  }
  std::vector<std::uint64_t> hashes(classes);
  for (ClassId id = 0; id < classes; ++id) {
    hashes[id] = parts[id % parts.size()]->hashes[id / parts.size()];
  }
  return hash_hashes(hashes) == first.summary.hash ? parts : std::vector<const ReadTable*>();
}

/// What a slice is solved with. Its layers go together only if they agree in this.
struct Edition {
  bool distances;
  bool kills;
};

/// Adds the first whole set of tables for that layer, and for each that it calls for. False if one
/// has none.
bool add_layers(Slice layer, Edition edition, std::span<const ReadTable> tables, const Index& index,
                SoundSlice& sound) {
  for (const ReadTable& first : tables) {
    const SliceSummary& summary = first.summary;
    if (first.part.slice != layer || first.part.number != 0 ||
        summary.distances != edition.distances || summary.kills != edition.kills) {
      continue;
    }
    if (const auto parts = whole_slice(first, tables, index.classes(layer).count); !parts.empty()) {
      std::ranges::transform(parts, std::back_inserter(sound.files), &ReadTable::file);
      sound.layers.push_back(summary);
      return std::ranges::all_of(summary.further_layers(), [&](Slice next) {
        return add_layers(next, edition, tables, index, sound);
      });
    }
  }
  return false;
}

/// Of each slice, keeps the whole edition that knows most.
void sort_out(std::span<const ReadTable> tables, const Index& index, TableCheck& check) {
  for (const Slice slice : stored_slices(index.game())) {
    for (const Edition edition :
         {Edition{true, true}, {true, false}, {false, true}, {false, false}}) {
      if (SoundSlice sound; add_layers(slice, edition, tables, index, sound)) {
        check.sound.emplace(slice, std::move(sound));
        break;
      }
    }
  }
  for (const ReadTable& table : tables) {
    const auto kept = check.sound.find(table.part.slice.in_layer(0));
    if (kept == check.sound.end() || std::ranges::count(kept->second.files, table.file) == 0) {
      check.spare.push_back({table.file, table.part.slice});
    }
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
  std::vector<std::optional<ReadTable>> read(files.size());
  for_each_piece(Sharing::among_threads, files.size(), [&](std::size_t i) {
    read[i] = check_table(files[i], index, keys, cache);
    std::error_code unreadable;
    const std::uint64_t size = file_size(files[i], unreadable);
    checked(unreadable ? 0 : size);
  });

  TableCheck check;
  std::vector<ReadTable> tables;
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (std::optional<ReadTable>& table = read[i]) {
      tables.push_back(*std::move(table));
    } else if (!is_foreign_table(files[i], keys)) {
      check.spare.push_back({files[i], keys.slice_in(head_of_table(files[i]))});
    }
  }
  sort_out(tables, index, check);
  return check;
}

bool is_foreign_table(const std::filesystem::path& file, const Keys& keys) {
  return !keys.slice_in(head_of_table(file)) &&
         first_entry_is(file, [&](std::string_view key, std::string_view /*value*/) {
           return !keys.is_own(key);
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
      return keys.is_own(key) && Codec::form_of(value).kind == BlockKind::outcomes;
    });
  });
}

}  // namespace bagh
