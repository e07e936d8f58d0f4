#include "solver/verify/verify.hpp"

#include <atomic>
#include <random>
#include <vector>

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include "db/store/location.hpp"
#include "db/store/rocksdb/manifest.hpp"
#include "db/store/scan.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "io/folders.hpp"
#include "solver/verify/known_digests.hpp"

namespace bagh {

std::uint64_t check_blocks(const Database& database, const OnProgress& on_progress) {
  database.expect_tables();
  const Index& index = database.index();
  double total = 0;
  for (const auto& [slice, summary] : database.ledger().slices) {
    total += static_cast<double>(index.entries(slice));
  }
  double done = 0;
  std::atomic<std::uint64_t> blocks = 0;
  for (const auto& [slice, summary] : database.ledger().slices) {
    const ClassRange classes = index.classes(slice);
    const BlockKind kind = block_kind(summary.distances);
    std::vector<std::uint64_t> hashes(classes.count);
    scan_slice(database, slice, [&](ClassId id, std::span<const ValueByte> values) {
      hashes[id - classes.first] = hash_bytes(values);
      blocks += count_blocks(values.size(), kind);
    });
    if (hash_hashes(hashes) != summary.hash) {
      database.report_damage(DamageError(wrong_hash, describe(database.ledger().rules, slice)));
    }
    done += static_cast<double>(index.entries(slice));
    on_progress(done / total);
  }
  return blocks;
}

void check_manifest(const Database& database) {
  const std::filesystem::path& folder = database.folder();
  const Keys keys(database.ledger());
  const std::vector<std::filesystem::path> files = table_files(folder);
  std::vector<std::filesystem::path> own = files;
  std::erase_if(
      own, [&](const std::filesystem::path& file) { return !keys.slice_in(head_of_table(file)); });
  const auto is_changing = [&] {
    return is_there(unlisted_mark(folder)) || !is_there(ledger_file(folder)) ||
           table_files(folder) != files;
  };
  if (!is_changing() && !manifest_lists(folder, own) && !is_changing()) {
    database.report_damage(
        DamageError({"bad-manifest", "RocksDB's manifest does not list the tables"}));
  }
}

bool check_digest(const BlockSource& source) {
  const Ledger& ledger = source.ledger();
  const std::optional<std::string_view> known = known_digest(ledger);
  if (known && *known != ledger.digest()) {
    source.report_wrong_value(
        DamageError({"wrong-digest", "its digest is {digest}, but these rules' is {known}"},
                    ledger.digest(), *known));
  }
  return known.has_value();
}

void check_one_ply(const Tablebase& tablebase, const Position& position) {
  const std::vector<RatedMove> moves = rate_moves(tablebase, position);
  const Value expected =
      moves.empty() ? Value::win(opponent(position.to_move), 0) : moves.front().value;
  const Value stored = tablebase.value(position);
  const auto differ = [](std::optional<int> a, std::optional<int> b) { return a && b && a != b; };
  if (stored.winner != expected.winner || differ(stored.plies, expected.plies) ||
      differ(stored.forced_kills, expected.forced_kills)) {
    tablebase.source().report_wrong_value(
        wrong_value(tablebase.game(), position, stored, expected));
  }
}

std::uint64_t check_sample(const BlockSource& source) {
  const Tablebase tablebase(source);
  constexpr std::size_t a_slice = 40;
  const Index& index = source.index();
  const Game& game = index.game();
  const std::vector<Symmetry>& symmetries = game.symmetries();
  std::mt19937_64 random(1);
  std::vector<Position> sample;
  for (const Slice slice : all_slices(game)) {
    const ClassRange classes = index.classes(slice);
    for (std::size_t i = 0; i < a_slice; ++i) {
      const auto id = static_cast<ClassId>(classes.first + random() % classes.count);
      const auto offset =
          static_cast<std::uint32_t>(random() % index.shape(id, slice.goats).size());
      const Position position = index.position_at(slice, id, offset);
      if (opening_goats_left(game, position) == 0) {
        sample.push_back(symmetries[random() % symmetries.size()](position));
      }
    }
  }
  tbb::parallel_for(std::size_t{0}, sample.size(),
                    [&](std::size_t i) { check_one_ply(tablebase, sample[i]); });
  return sample.size();
}

DamageError wrong_value(const Game& game, const Position& position, Value stored, Value expected) {
  return DamageError(
      {"wrong-value",
       R"({position} is stored as "{stored}", but its best move gives "{expected}")"},
      format_position(game, position), describe(stored), describe(expected));
}

}  // namespace bagh
