#include "db/pack/pack.hpp"

#include <cstdlib>
#include <random>
#include <ranges>

#include <fmt/format.h>

#include "db/pack/bytes.hpp"
#include "db/store/open.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/game_file.hpp"
#include "solver/packing/make_pack.hpp"
#include "solver/plan/threads.hpp"
#include "solver/verify/verify_pack.hpp"
#include "support/generators.hpp"
#include "support/places.hpp"
#include "support/plain_solver.hpp"
#include "support/property.hpp"
#include "support/samples.hpp"
#include "support/solving.hpp"

namespace bagh {
namespace {

std::string pack_of(const Game& game, const std::filesystem::path& root, int threads = 2) {
  std::string bytes;
  run_on_threads(threads, [&] {
    make_pack(Database(game, root), [&](std::string_view piece) { bytes += piece; }, [](double) {});
  });
  return bytes;
}

/// So many points in rows of eight, joined across and down, with the tigers on the first.
Game wide_game(int points, int tigers, int goats, int kills) {
  std::vector<Place> places;
  std::vector<Line> lines((points + 7) / 8 + 8);
  for (const Point point : PointSet::first(points)) {
    const std::div_t cell = std::div(index_of(point), 8);
    places.push_back({fmt::format("{}{}", "ABCDEFGH"[cell.rem], cell.quot + 1), 1.0 * cell.rem,
                      1.0 * cell.quot});
    lines[cell.rem].push_back(point);
    lines[8 + cell.quot].push_back(point);
  }
  return {"wide",
          std::make_shared<const Board>(places, lines),
          {PointSet::first(tigers), goats, kills}};
}

std::filesystem::path star_pack() {
  return source_folder() / "tests/fixtures/star.baghpack";
}

std::filesystem::path star_pack_of_format_2() {
  return source_folder() / "tests/fixtures/star-2.baghpack";
}

/// The fixture, with other contents under a sound checksum.
std::string star_pack_with(const std::function<void(PackContents&)>& change) {
  PackContents contents = PackFile(open_pack_on_disk(star_pack())).contents();
  change(contents);
  return bytes_of(star_pack()).substr(0, contents.class_starts.back()) + pack_tail(contents);
}

TEST_CASE(
    "A pack of any board has the plain solver's winners and kills, and its distances and "
    "countdowns once the shed is empty",
    "[long]") {
  const auto with_no_pile =
      rc::gen::suchThat(gen::village_games(9), [](const Game& game) { return !game.has_piles(); });
  check_property(40, rc::gen::oneOf(gen::games(10), with_no_pile), [](const Game& game) {
    const ScratchFolder root;
    solve_into(game, root.path());
    const Pack pack(root.write("pack", pack_of(game, root.path())));
    ENSURE(pack.game() == game);
    ENSURE(check_blocks(pack, [](double) {}) > 0);

    const PlainSolver truth(game);
    const Tablebase tablebase(pack);
    for_each_position(game, [&](const Position& position) {
      ENSURE(tablebase.value(position).winner == truth.value(position).winner);
      ENSURE(tablebase.value(position).forced_kills == truth.value(position).forced_kills);
      ENSURE(position.shed > 0 || tablebase.value(position) == truth.value(position));
      ENSURE(tablebase.countdown(position) == truth.countdown(position));
    });
    return true;
  });
}

TEST_CASE(
    "A pack is the same from any threads, with or without distances, and answers as outcomes do") {
  const Game game = small_grid_game();
  const ScratchFolder distances;
  const ScratchFolder outcomes;
  solve_into(game, distances.path());
  solve_into(game, outcomes.path(), {.outcomes_only = true});
  const std::string bytes = pack_of(game, distances.path(), 1);
  CHECK((bytes == pack_of(game, outcomes.path(), 3)));

  const Pack pack(distances.write("pack", bytes));
  const Database database(game, outcomes.path());
  CHECK(first_difference(Tablebase(database), Tablebase(pack)).empty());
  CHECK((pack.ledger() == database.ledger()));
}

TEST_CASE("Classes of many blocks read back, be their goats many or few on 32 points") {
  const Game game = GENERATE(wide_game(18, 1, 13, 2), wide_game(32, 1, 4, 2));
  const ScratchFolder root;
  solve_into(game, root.path(), {.outcomes_only = true});
  const Database database(game, root.path());
  const Pack pack(root.write("pack", pack_of(game, root.path())));
  REQUIRE(PackGeometry(game, pack.ledger()).placement_blocks() > 1);
  CHECK(pack.bytes() < database.ledger().positions() / 8);
  CHECK(check_blocks(pack, [](double) {}) > 0);

  const Tablebase expected(database);
  const Tablebase found(pack);
  check_property(500, gen::positions(game), [&](const Situation& each) {
    return found.value(each.position) == expected.value(each.position);
  });
}

TEST_CASE("A game with wins too long for a byte is packed, and answers as outcomes do", "[long]") {
  const Game game = read_game_file(source_folder() / "tests/fixtures/long-placements.json");
  const ScratchFolder distances;
  const ScratchFolder outcomes;
  solve_into(game, distances.path());
  solve_into(game, outcomes.path(), {.outcomes_only = true});
  REQUIRE(has_long_wins(Database(game, distances.path()).ledger()));
  const Pack pack(distances.write("pack", pack_of(game, distances.path())));
  const Database database(game, outcomes.path());
  CHECK(pack.ledger().digest() == database.ledger().digest());
  CHECK(first_difference(Tablebase(database), Tablebase(pack)).empty());
  CHECK(prove(pack, [](double) {}) > 0);
}

TEST_CASE("A game with piles is refused a pack by name") {
  const ScratchFolder root;
  solve_into(small_piles_game(), root.path());
  CHECK(refusal([&] { pack_of(small_piles_game(), root.path()); }) ==
        "small-piles cannot be packed: a pack cannot hold piles");
}

// These two files must never be made again.
TEST_CASE("The pack of format 1 opens whole, and its database must be solved again for another") {
  const Game star = read_game_file(source_folder() / "tests/fixtures/star.json");
  const std::filesystem::path database = source_folder() / "tests/fixtures/databases/outcomes";
  CHECK(
      first_difference(open_tablebase(star, database), open_tablebase(star, star_pack())).empty());
  CHECK(Pack(star_pack()).format() == 1);
  CHECK(prove(Pack(star_pack()), [](double) {}) > 0);
  CHECK_THAT(refusal<NotSolvedError>([&] { pack_of(star, database); }), has("forced kills"));
}

TEST_CASE("The pack of format 2 opens whole, and is still made byte for byte") {
  const Game star = read_game_file(source_folder() / "tests/fixtures/star.json");
  const std::filesystem::path database = source_folder() / "tests/fixtures/databases-3/outcomes";
  const std::filesystem::path pack = star_pack_of_format_2();
  CHECK(first_difference(open_tablebase(star, database), open_tablebase(star, pack)).empty());
  CHECK(prove(Pack(pack), [](double) {}) > 0);
  CHECK((pack_of(star, database) == bytes_of(pack)));
}

TEST_CASE("A pack whose rows have symbols of their own opens whole, and is still made alike") {
  const Pack pack(source_folder() / "tests/fixtures/rows-2.baghpack");
  const Model model(contexts_with_kills.all(),
                    PackFile(open_pack_on_disk(pack.path())).contents().model);
  CHECK(std::ranges::any_of(
      std::views::iota(contexts_with_kills.first_row(), contexts_with_kills.all()),
      [&](ContextId row) { return model.lists(row); }));
  CHECK(prove(pack, [](double) {}) > 0);
  const ScratchFolder root;
  solve_into(pack.game(), root.path());
  CHECK((pack_of(pack.game(), root.path()) == bytes_of(pack.path())));
}

TEST_CASE("A pack that is flipped or cut anywhere is damaged, and gives no wrong value") {
  const std::filesystem::path file = GENERATE(star_pack(), star_pack_of_format_2());
  const std::string sound = bytes_of(file);
  const Pack whole(file);
  const Tablebase truth(whole);
  const ScratchFolder folder;
  const auto is_noticed = [&](const std::string& bytes) {
    std::string difference;
    const std::string words = refusal<DamageError>([&] {
      const Pack pack(folder.write("harmed", bytes));
      refusal<DamageError>([&] { difference = first_difference(truth, Tablebase(pack)); });
      check_blocks(pack, [](double) {});
    });
    return difference.empty() &&
           words.starts_with("the pack " + (folder.path() / "harmed").string() + " is damaged: ");
  };

  std::mt19937_64 random(1);
  for (std::size_t at = 0; at < sound.size();
       at += at < 16 || at + 64 > sound.size() ? 1 : 1 + random() % 30) {
    INFO("byte " << at);
    std::string flipped = sound;
    flipped[at] = static_cast<char>(flipped[at] ^ (1 << (random() % 8)));
    REQUIRE(is_noticed(flipped));
    REQUIRE((at == 0 || is_noticed(sound.substr(0, at))));
  }
}

TEST_CASE("A file that is no pack, a newer one or one for other rules is refused by name") {
  const ScratchFolder folder;
  for (const char* bytes : {"", "1. C3 A1B1"}) {
    CHECK_THAT(refusal([&] { return Pack(folder.write("other", bytes)).bytes(); }),
               has("is neither a pack"));
  }
  std::string newer("BAGHPACK\0\0\0\3", 12);
  append_big_endian(newer, hash_text(newer), 4);
  CHECK_THAT(refusal<MachineError>([&] { return Pack(folder.write("newer", newer)).bytes(); }),
             has("newer format 3"));
  CHECK_THAT(refusal<MachineError>([&] { open_tablebase(built_in_game("len-choa"), star_pack()); }),
             has("is for other rules"));
  CHECK_THAT(refusal<NotSolvedError>(
                 [&] { open_tablebase(built_in_game("len-choa"), folder.path() / "a.baghpack"); }),
             has("there is no pack"));
}

TEST_CASE("A pack that lies under sound checksums is refused before anything large is made") {
  const ScratchFolder folder;
  const auto opening = [&](const std::function<void(PackContents&)>& change) {
    return refusal<DamageError>(
        [&] { check_blocks(Pack(folder.write("lie", star_pack_with(change))), [](double) {}); });
  };
  CHECK(opening([](PackContents&) {}) == "(accepted)");
  CHECK_THAT(opening([](PackContents& contents) { contents.orders[0] = 77; }),
             has("does not make sense"));
  CHECK_THAT(
      opening([](PackContents& contents) { contents.model += "\xFF\xFF\xFF\x80\x01\x80\x04"; }),
      has("does not make sense"));
  CHECK_THAT(opening([](PackContents& contents) { contents.model.clear(); }),
             has("not those that were solved"));
  CHECK_THAT(opening([](PackContents& contents) {
               // Its index would take gigabytes.
               const Game huge = wide_game(32, 16, 2, 1);
               Ledger ledger = Ledger::begin(huge);
               for (const Slice slice : stored_slices(huge)) {
                 ledger.slices[slice] = {slice, is_sliding(huge, slice)};
               }
               contents.game = format_game(huge);
               contents.ledger = format_ledger(ledger);
             }),
             has("does not make sense"));
}

}  // namespace
}  // namespace bagh
