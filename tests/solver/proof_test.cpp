// Wrong values under hashes and checksums that are all valid.

#include "solver/verify/proof.hpp"

#include <functional>
#include <optional>

#include "db/probe/tablebase.hpp"
#include "db/store/database.hpp"
#include "db/store/writing/writer.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "support/catch.hpp"
#include "support/places.hpp"
#include "support/samples.hpp"
#include "support/solving.hpp"

namespace bagh {
namespace {

using Edit = std::function<ValueByte(Slice layer, const Position& position, ValueByte old)>;

std::unique_ptr<SliceDraft> changed_draft(const Database& database, const SliceSummary& layer,
                                          const DatabaseWriter& writer, const Edit& change) {
  const Index& index = database.index();
  const Slice slice = layer.slice;
  const std::uint32_t size = index.class_size(slice.goats);
  Codec codec;
  ClassEncoder encoder(Kernel::vector, Sharing::none);
  std::unique_ptr<SliceDraft> draft = writer.begin(slice, index.classes(), 1, Writing::at_once);
  for (ClassId id = 0; id < index.classes(); ++id) {
    std::vector<ValueByte> buffer(size + kernel_slack);
    const std::span<ValueByte> values(buffer.data(), size);
    database.read_class(slice, id, values, codec);
    for (std::uint32_t at = 0; at < size; ++at) {
      values[at] = change(slice, index.position_at(slice.in_layer(0), id, at), values[at]);
    }
    draft->add(id, encoder.encode(values, index.shape(id, slice.goats), BlockKind::distances));
  }
  draft->summarise(layer);
  return draft;
}

/// Writes every slice again, with each byte changed.
void rewrite(const Game& game, const std::filesystem::path& root, const Edit& change) {
  const Database database(game, root);
  const WriteLock lock(database.folder());
  Repair repair(
      lock, database.ledger(),
      check_tables(database.folder(), database.ledger(), database.index(), [](std::uint64_t) {}));
  repair.begin();
  DatabaseWriter writer(repair);
  SliceDrafts drafts;
  for (const auto& [slice, summary] : database.ledger().slices) {
    drafts.push_back(changed_draft(database, summary, writer, change));
  }
  writer.submit(std::move(drafts));
  writer.wait();
  repair.finish();
}

std::string refusal_of_proof(const Game& game, const std::filesystem::path& root) {
  const Database database(game, root);
  REQUIRE(check_blocks(database, [](double) {}) > 0);
  return refusal<DamageError>([&] { prove(database, [](double) {}); });
}

TEST_CASE("The proof names a wrong winner that has valid checksums") {
  const Game game = built_in_game("huli-mane-ata");
  const Slice slice = GENERATE_REF(Slice{Side::tigers, 0, 2}, Slice{Side::tigers, 0, game.goats()},
                                   Slice{Side::goats, 0, game.goats()});
  const ScratchFolder root;
  solve_into(game, root.path());
  const Position planted = Database(game, root.path()).index().position_at(slice, 1, 2);
  rewrite(game, root.path(), [&](Slice layer, const Position& position, ValueByte old) {
    const ValueByte wrong = old == kills_byte(0) ? win_byte(Side::tigers, 3) : kills_byte(0);
    return layer == slice && position == planted ? wrong : old;
  });

  CHECK_THAT(refusal<DamageError>([&] { check_digest(Database(game, root.path())); }),
             has("its digest is"));
  CHECK_THAT(refusal_of_proof(game, root.path()),
             has(format_position(game, planted) + " is stored as"));
}

TEST_CASE("It names either side's win that is one move too long") {
  const Game game = small_grid_game();
  const auto [shed, winner] = GENERATE(table<int, Winner>(
      {{1, Winner::tigers}, {1, Winner::goats}, {0, Winner::tigers}, {0, Winner::goats}}));
  const ScratchFolder root;
  solve_into(game, root.path());
  std::optional<Position> planted;
  rewrite(game, root.path(), [&](Slice slice, const Position& position, ValueByte old) {
    if (planted || slice.layer != 0 || slice.to_move == Side::goats || position.shed != shed ||
        newest_scale.winner_of(old) != winner) {
      return old;
    }
    planted = position;
    return win_byte(winning_side(old), winning_moves(old) + 1);
  });

  REQUIRE(planted);
  CHECK_THAT(refusal_of_proof(game, root.path()), has(format_position(game, *planted)));
}

TEST_CASE("It names a draw with a kill too few, and a countdown that is one move out") {
  const Game game = small_grid_game();
  const auto [shed, layer] =
      GENERATE(table<int, int>({{2, 0}, {0, 0}, {0, first_countdown_layer}}));
  const ScratchFolder root;
  solve_into(game, root.path());
  std::optional<Position> planted;
  rewrite(game, root.path(), [&](Slice slice, const Position& position, ValueByte old) {
    const bool owes_kill =
        layer == 0 ? old >= newest_scale.first_draw() && old < kills_byte(position.killed)
                   : old > 0;
    if (planted || slice.layer != layer || slice.to_move == Side::goats || position.shed != shed ||
        !owes_kill) {
      return old;
    }
    planted = position;
    return static_cast<ValueByte>(old + 1);
  });

  REQUIRE(planted);
  CHECK_THAT(refusal_of_proof(game, root.path()), has(format_position(game, *planted)));
}

TEST_CASE("Cycles of draws that claim a kill agree with one ply, and are still found out") {
  const Game game = small_grid_game();
  const ScratchFolder root;
  solve_into(game, root.path());
  // With the shed empty and no goat dead, every quiet draw now claims a kill.
  rewrite(game, root.path(), [](Slice slice, const Position& position, ValueByte old) {
    return slice.layer == 0 && position.shed == 0 && old == kills_byte(0) ? kills_byte(1) : old;
  });

  const Database database(game, root.path());
  const Tablebase tablebase(database);
  const Slice slice{Side::tigers, 0, game.goats()};
  for (ClassId id = 0; id < database.index().classes(); ++id) {
    for (std::uint32_t at = 0; at < database.index().class_size(slice.goats); at += 7) {
      const Position position = database.index().position_at(slice, id, at);
      if (tablebase.value(position).winner == Winner::draw) {
        REQUIRE(tablebase.value(position) == rate_moves(tablebase, position).front().value);
      }
    }
  }
  CHECK_THAT(refusal_of_proof(game, root.path()), has("@0 c0 is stored as"));
}

}  // namespace
}  // namespace bagh
