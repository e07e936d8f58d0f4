#include "db/store/database.hpp"

#include <chrono>
#include <thread>
#include <utility>

#include <fmt/format.h>

#include "db/store/location.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

DamageError damage_in(const Game& game, const std::filesystem::path& root, std::string_view what,
                      bool distances) {
  return DamageError(
      fmt::format("the database in {} is damaged: {}; run `bagh solve{}{}` to mend it",
                  printable(database_folder(game, root).string()), what, options_for(game, root),
                  distances ? "" : " --outcomes-only"));
}

void check_summaries(const Store& store, const Ledger& ledger) {
  const Keys keys(ledger);
  for (const auto& [slice, summary] : ledger.slices) {
    std::string kept;
    store.get(keys.summary(slice), [&](std::string_view value) { kept = value; });
    if (kept != format_summary(summary)) {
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
        throw NotSolvedError(
            fmt::format("{} is not solved yet in {}; run `bagh solve{}` to solve it", game.name(),
                        printable(root.string()), options_for(game, root)));
      }
      if (ledger->slices.empty()) {
        return {*std::move(ledger), nullptr};
      }
      auto store = std::make_unique<Store>(tables_folder(folder), Store::Access::read);
      return {*std::move(ledger), std::move(store)};
    } catch (const DamageError& error) {
      if (attempt == attempts) {
        throw damage_in(game, root, error.what(), !ledger || ledger->has_distances());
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
    report_unfinished(fmt::format("not yet as far as {}", describe(slice)));
  }
  return found->second;
}

void Database::expect_complete() const {
  if (!ledger_.complete()) {
    report_unfinished(
        fmt::format("{} of {} slices", ledger_.slices.size(), ledger_.slices_in_all()));
  }
}

void Database::expect_tables() const {
  try {
    if (store_) {
      check_summaries(*store_, ledger_);
    }
  } catch (const DamageError& error) {
    report_damage(error.what());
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
    report_damage(fmt::format("{} ({})", error.what(), describe(slice)));
  }
}

void Database::report_damage(std::string_view what) const {
  throw damage_in(game(), root_, what, ledger_.has_distances());
}

void Database::report_wrong_value(std::string_view what) const {
  throw DamageError(fmt::format(
      "the database in {0} is wrong: {1}; run `bagh remove{2}` and `bagh solve{2}` to mend it",
      printable(folder_.string()), what, options_for(game(), root_)));
}

void Database::report_unfinished(std::string_view what) const {
  throw NotSolvedError(fmt::format(
      "{} is only partly solved in {} ({}); wait for the solve, or run `bagh solve{}` to finish it",
      game().name(), printable(root_.string()), what, options_for(game(), root_)));
}

}  // namespace bagh
