#include "db/store/database.hpp"

#include <algorithm>
#include <utility>

#include "db/probe/class_reader.hpp"
#include "db/store/ledger_file.hpp"
#include "db/store/location.hpp"
#include "db/store/table_blocks.hpp"
#include "db/store/table_check.hpp"
#include "engine/notation/catalog.hpp"
#include "io/errors.hpp"

namespace bagh {
namespace {

/// More than any number of goats.
constexpr int count_limit = 64;

DamageError damage_in_slice(const Error& cause, const Ledger& ledger, Slice slice) {
  return DamageError({"in-slice", "{cause} ({slice})"}, cause, describe(ledger.rules, slice));
}

class DatabaseClasses final : public StoredClasses {
 public:
  explicit DatabaseClasses(const Database& database) : database_(database) {}

  void read(const SliceSummary& stored, ClassId id, std::span<ValueByte> values) override {
    database_.read_class(stored.slice, id, values, codec_);
  }

 private:
  const Database& database_;
  Codec codec_;
};

/// Whether the ledger has all that `stored` says, and distances or kills that it lacks.
bool knows_more(const Ledger& ledger, const SliceSummary& stored) {
  const auto found = ledger.slices.find(stored.slice.in_layer(0));
  if (found == ledger.slices.end()) {
    return false;
  }
  const SliceSummary& listed = found->second;
  const bool knows_as_much =
      (listed.distances || !stored.distances) && (listed.kills || !stored.kills);
  return knows_as_much && (listed.distances != stored.distances || listed.kills != stored.kills);
}

Ledger open_ledger(const Game& game, const std::filesystem::path& root,
                   const std::filesystem::path& folder) {
  if (std::error_code unreadable; is_regular_file(root, unreadable)) {
    throw InputError(needs_folder, root);
  }
  std::optional<Ledger> ledger;
  try {
    ledger = read_ledger(folder, game);
  } catch (const DamageError& error) {
    expect_own_tables(folder, game);
    DatabaseSubject{game, root, has_tables_of_outcomes(folder, game)}.raise(
        DamageError(database_damaged, folder, error));
  }
  if (!ledger) {
    DatabaseSubject{game, root}.raise(
        NotSolvedError(game_not_solved, name_with_changes(game), root));
  }
  return *std::move(ledger);
}

}  // namespace

void check_tables_are_there(const std::filesystem::path& folder, const Ledger& ledger) {
  TableFinder tables(folder, ledger);
  for (const auto& [slice, summary] : ledger.slices) {
    try {
      tables.expect_all(summary);
    } catch (const DamageError& error) {
      throw damage_in_slice(error, ledger, slice);
    }
  }
}

Database::Database(const Game& game, const std::filesystem::path& root)
    : game_(game),
      root_(root),
      folder_(database_folder(game, root)),
      ledger_(open_ledger(game, root_, folder_)),
      keys_(ledger_),
      tables_(folder_, ledger_) {}

const Index& Database::index() const {
  std::call_once(index_built_, [&] {
    if (!index_) {
      index_ = std::make_shared<const Index>(game_, ledger_.layout);
    }
  });
  return *index_;
}

const SliceSummary& Database::summary(Slice slice) const {
  const auto found = ledger_.slices.find(stored_slice(game(), slice));
  if (found == ledger_.slices.end()) {
    subject().raise(NotSolvedError(slice_not_solved, name_with_changes(game()), root_,
                                   describe(ledger_.rules, slice)));
  }
  return found->second;
}

void Database::expect_complete() const {
  if (!ledger_.complete()) {
    subject().raise(NotSolvedError(partly_solved, name_with_changes(game()), root_,
                                   ledger_.finished_slices(), ledger_.slices_in_all()));
  }
  expect_tables();
}

void Database::expect_tables() const {
  for (const auto& [slice, stored] : ledger_.slices) {
    try {
      tables_.expect_all(stored);
    } catch (const DamageError& error) {
      follow_upgrade(stored, error);
    }
  }
}

void Database::read_blocks(Slice slice, ClassId id, std::uint32_t first,
                           std::span<ValueByte> values, Codec& codec) const {
  const SliceSummary& stored = summary(slice);
  if (!upgraded(stored)) {
    try {
      read_table(stored, id, first, values, codec);
      return;
    } catch (const Error&) {
      // The table may have been mended since it was opened, or its handle gone stale, or too many
      // files be open.
      tables_.close();
    }
    try {
      read_table(stored, id, first, values, codec);
      return;
    } catch (const DamageError& error) {
      follow_upgrade(stored, error);
    }
  }
  const std::size_t size = index().shape(id, slice.goats).size();
  std::vector<ValueByte> whole(size + kernel_slack);
  ClassReader(*upgraded(stored)).read_as(stored, id, {whole.data(), size});
  std::copy_n(&whole[std::size_t{first} << block_bits(block_kind(stored.distances))], values.size(),
              values.begin());
}

void Database::read_table(const SliceSummary& stored, ClassId id, std::uint32_t first,
                          std::span<ValueByte> values, Codec& codec) const {
  const ClassId number = id - index().classes(stored.slice).first;
  const std::shared_ptr<const FoundTable> table = tables_.find(stored, number);
  ClassInTable{*table->reader, keys_,
               table->part,    block_kind(stored.distances),
               number,         index().shape(id, stored.slice.goats)}
      .read(first, values, codec);
}

std::shared_ptr<const Database> Database::upgraded(const SliceSummary& stored) const {
  const std::scoped_lock lock(mutex_);
  return newer_ && knows_more(newer_->ledger_, stored) ? newer_ : nullptr;
}

// A slice is lost only if the database, as it is now, still claims to have it.
void Database::follow_upgrade(const SliceSummary& stored, const Error& cause) const {
  const auto now = std::make_shared<Database>(game_, root_);
  const Ledger& ledger = now->ledger_;
  const auto listed = ledger.slices.find(stored.slice.in_layer(0));
  if (listed == ledger.slices.end() || ledger.layout != ledger_.layout) {
    now->subject().raise(NotSolvedError(slice_not_solved, name_with_changes(game()), root_,
                                        describe(ledger_.rules, stored.slice)));
  }
  if (stored.distances && !listed->second.distances) {
    subject().raise(NotSolvedError(distances_gone, name_with_changes(game()), root_));
  }
  if (!knows_more(ledger, stored)) {
    report_damage(damage_in_slice(cause, ledger_, stored.slice));
  }
  index();
  now->index_ = index_;
  // Another thread may have looked later.
  const std::scoped_lock lock(mutex_);
  if (!newer_ || !knows_more(newer_->ledger_, stored)) {
    newer_ = now;
  }
}

DatabaseSubject Database::subject() const {
  return {game(), root_, ledger_.outcomes_only || !ledger_.has_distances()};
}

// A block's number is   | 1, side, killed, goats | layer | class | block |
//                       |           14           |   7   |  27   |  16   |   bits
BlockPlace Database::locate(const SliceSummary& stored, ClassId id, GoatBits goats) const {
  const Slice slice = stored.slice;
  const BlockKind kind = block_kind(stored.distances);
  const std::uint32_t offset = index().shape(id, slice.goats).offset_of(goats);
  const BlockId number =
      ((2 + static_cast<int>(slice.to_move)) * count_limit + slice.killed) * count_limit +
      slice.goats;
  return {((number * max_layers + slice.layer) << 43U) | (BlockId{id} << 16U) |
              (offset >> block_bits(kind)),
          offset % block_values(kind)};
}

void Database::read(BlockId block, std::vector<ValueByte>& values) const {
  const auto number = static_cast<int>(block >> 50U);
  const Slice slice{static_cast<Side>(number / count_limit / count_limit % 2),
                    number / count_limit % count_limit, number % count_limit,
                    static_cast<int>(block >> 43U) % max_layers};
  const auto id = static_cast<ClassId>((block >> 16U) % (1U << 27U));
  const auto within = static_cast<std::uint16_t>(block);
  const BlockKind kind = block_kind(summary(slice).distances);
  const std::uint32_t size = std::min(
      block_values(kind), index().shape(id, slice.goats).size() - within * block_values(kind));
  if (values.size() < size + kernel_slack) {
    values = std::vector<ValueByte>(size + kernel_slack);
  }
  read_blocks(slice, id, within, {values.data(), size}, codecs_.local());
}

std::unique_ptr<StoredClasses> Database::stored_classes() const {
  return std::make_unique<DatabaseClasses>(*this);
}

std::size_t Database::block_bytes() const {
  return block_values(block_kind(ledger_.has_distances())) + kernel_slack;
}

void Database::report_damage(const Error& cause) const {
  subject().raise(DamageError(database_damaged, folder_, cause));
}

void Database::report_wrong_value(const Error& cause) const {
  subject().raise(DamageError(database_wrong, folder_, cause));
}

}  // namespace bagh
