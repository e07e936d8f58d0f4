#include "db/store/database.hpp"

#include <chrono>
#include <thread>
#include <utility>

#include <fmt/format.h>

#include "db/store/ledger_file.hpp"
#include "db/store/location.hpp"
#include "engine/notation/catalog.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

void check_summaries(const Store& store, const Ledger& ledger) {
  const Keys keys(ledger);
  for (const auto& [slice, summary] : ledger.slices) {
    std::string kept;
    store.get(keys.summary(slice), [&](std::string_view value) { kept = value; });
    if (kept != format_summary(summary, ledger.format)) {
      throw DamageError(fmt::format("a table is missing ({})", describe(slice)));
    }
  }
}

}  // namespace

void check_store(const std::filesystem::path& folder, const Ledger& ledger) {
  if (!ledger.slices.empty()) {
    check_summaries(Store(tables_folder(folder), Store::Access::read), ledger);
  }
}

Database::Opened Database::open(const Game& game, const std::filesystem::path& root) {
  // A solve that is starting replaces RocksDB's own files, so one failure proves nothing.
  constexpr int attempts = 3;
  const std::filesystem::path folder = database_folder(game, root);
  for (int attempt = 1;; ++attempt) {
    std::optional<Ledger> ledger;
    try {
      // The ledger is read first: the store then holds at least what it lists.
      ledger = read_ledger(folder, game);
      if (!ledger) {
        DatabaseSubject{game, root}.raise(
            NotSolvedError(not_solved, name_with_changes(game), root));
      }
      if (ledger->slices.empty()) {
        return {*std::move(ledger), nullptr};
      }
      auto store = std::make_unique<Store>(tables_folder(folder), Store::Access::read);
      return {*std::move(ledger), std::move(store)};
    } catch (const DamageError& error) {
      if (attempt == attempts) {
        DatabaseSubject{game, root, ledger && !ledger->has_distances()}.raise(
            DamageError(database_damaged, folder, error));
      }
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(2 * attempt));
  }
}

Database::Database(const Game& game, const std::filesystem::path& root)
    : Database(game, root, open(game, root)) {}

Database::Database(const Game& game, std::filesystem::path root, Opened opened)
    : root_(std::move(root)),
      folder_(database_folder(game, root_)),
      ledger_(std::move(opened.ledger)),
      store_(std::move(opened.store)),
      index_(game, ledger_.layout),
      keys_(ledger_) {}

const SliceSummary& Database::summary(Slice slice) const {
  const auto found = ledger_.slices.find(stored_slice(game(), slice));
  if (found == ledger_.slices.end()) {
    subject().raise(
        NotSolvedError(slice_not_solved, name_with_changes(game()), root_, describe(slice)));
  }
  return found->second;
}

void Database::expect_complete() const {
  if (!ledger_.complete()) {
    subject().raise(NotSolvedError(partly_solved, name_with_changes(game()), root_,
                                   ledger_.slices.size(), ledger_.slices_in_all()));
  }
}

void Database::expect_tables() const {
  try {
    if (store_) {
      check_summaries(*store_, ledger_);
    }
  } catch (const DamageError& error) {
    report_damage(error);
  }
}

void Database::read_blocks(Slice slice, ClassId id, std::uint32_t first,
                           std::span<ValueByte> values, Codec& codec) const {
  const Packing packing = packing_for(summary(slice).distances);
  std::vector<std::string> keys(count_blocks(values.size(), packing));
  for (std::uint32_t i = 0; i < keys.size(); ++i) {
    keys[i] = keys_.block(slice, id, first + i);
  }
  std::uint32_t done = 0;
  const auto unpack = [&](std::string_view packed) {
    codec.unpack(packed, index_.shape(id, slice.goats), (first + done) * block_values(packing),
                 block_of(values, done, packing));
    ++done;
  };
  const std::size_t packed_bytes = values.size() / (packing == Packing::distances ? 4 : 16);
  try {
    if (!(keys.size() == 1 ? store_->get(keys.front(), unpack)
                           : store_->get_run(keys, packed_bytes, unpack))) {
      throw DamageError("a block is missing");
    }
  } catch (const DamageError& error) {
    report_damage(DamageError({"in-slice", "{cause} ({slice})"}, error, describe(slice)));
  }
}

DatabaseSubject Database::subject() const {
  return {game(), root_, ledger_.outcomes_only || !ledger_.has_distances()};
}

// A block's number is   | 1, side, killed, goats | class | block |
//                       |           16           |  32   |  16   |   bits
BlockPlace Database::locate(const SliceSummary& stored, ClassId id, GoatBits goats) const {
  const Slice slice = stored.slice;
  const Packing packing = packing_for(stored.distances);
  const std::uint32_t offset = index_.shape(id, slice.goats).offset_of(goats);
  const BlockId number =
      ((2 + static_cast<int>(slice.to_move)) * max_points + slice.killed) * max_points +
      slice.goats;
  return {(number << 48U) | (BlockId{id} << 16U) | (offset >> block_bits(packing)),
          offset % block_values(packing)};
}

void Database::read(BlockId block, std::vector<ValueByte>& values) const {
  const auto number = static_cast<int>(block >> 48U);
  const Slice slice{static_cast<Side>(number / max_points / max_points % 2),
                    number / max_points % max_points, number % max_points};
  const auto within = static_cast<std::uint16_t>(block);
  const Packing packing = packing_for(summary(slice).distances);
  const std::uint32_t size = std::min(
      block_values(packing), index_.class_size(slice.goats) - within * block_values(packing));
  if (values.size() < size + kernel_slack) {
    values = std::vector<ValueByte>(size + kernel_slack);
  }
  read_blocks(slice, static_cast<ClassId>(block >> 16U), within, {values.data(), size},
              codecs_.local());
}

std::size_t Database::block_bytes() const {
  return block_values(packing_for(ledger_.has_distances())) + kernel_slack;
}

void Database::report_damage(const Error& cause) const {
  subject().raise(DamageError(database_damaged, folder_, cause));
}

void Database::report_wrong_value(const Error& cause) const {
  subject().raise(DamageError(database_wrong, folder_, cause));
}

}  // namespace bagh
