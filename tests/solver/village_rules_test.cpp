// Piles, compulsory kills and wins too long for a byte, from the solve to the answer.

#include <algorithm>

#include "db/store/ledger_file.hpp"
#include "db/store/location.hpp"
#include "db/store/open.hpp"
#include "db/store/rocksdb/table_file.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/game_file.hpp"
#include "engine/notation/notation.hpp"
#include "solver/plan/plan.hpp"
#include "solver/verify/proof.hpp"
#include "support/catch.hpp"
#include "support/places.hpp"
#include "support/plain_solver.hpp"
#include "support/samples.hpp"
#include "support/solving.hpp"
#include "support/without_kills.hpp"

namespace bagh {
namespace {

Game long_wins_game() {
  return read_game_file(source_folder() / "tests/fixtures/long-wins.json");
}

Game long_placements_game() {
  return read_game_file(source_folder() / "tests/fixtures/long-placements.json");
}

}  // namespace

TEST_CASE("The small games with new rules have a separate solver's values, and the plain one's") {
  using Quoted = std::vector<std::pair<std::string, Value>>;
  const auto [game, quoted] = GENERATE(table<Game, Quoted>({
      {small_piles_game(),
       {{"start", Value::win(Side::goats, 15)},
        {"XXX/GGG/GG[2]/XTX t @0 c0", Value::win(Side::goats, 4)},
        {"XTX/[2]XG/XXG/GGX g @0 c1", Value::win(Side::goats, 29)}}},
      {small_compulsory_game(),
       {{"start", Value::win(Side::goats, 28)},
        {"X/XXG/XXT/GGX g @1 c1", Value::draw()},
        {"G/GGG/TXG/XXX t @0 c0", Value::win(Side::goats, 20)}}},
  }));
  const ScratchFolder root;
  solve_into(game, root.path());
  const Tablebase tablebase = open_tablebase(game, root.path());
  for (const auto& [position, value] : quoted) {
    CHECK(WithoutKills(tablebase).value(parse_position(game, position)) == value);
  }
  CHECK(first_difference(PlainSolver(game), tablebase).empty());
}

TEST_CASE("Games that differ only in their start share a database, as do piles one goat apart",
          "[long]") {
  const auto folder = [](const Game& game) { return database_folder(game, "root"); };
  CHECK(folder(built_in_game("orissa-four-tigers")) == folder(built_in_game("bagh-bakri")));
  CHECK(folder(built_in_game("bagh-bandi-piles")) == folder(built_in_game("bagh-batti")));
  CHECK(folder(built_in_game("sher-bakar-piles")) == folder(built_in_game("bagh-batti")));

  Rules optional = small_compulsory_game().rules();
  optional.kills_compulsory = false;
  const Game same_board = built_in_game("huli-mane-ata");
  CHECK(folder(small_compulsory_game().with_rules(optional)) == folder(same_board));
  CHECK(folder(small_compulsory_game()) != folder(same_board));

  Rules even = small_piles_game().rules();
  even.goat_starts.piles = even.goat_starts.piles.with(*small_piles_game().board().find("C3"), 3);
  even.goats = 8;
  even.captures_to_win = 4;
  const Game fuller = small_piles_game().with_rules(even);
  const ScratchFolder root;
  solve_into(small_piles_game(), root.path());
  CHECK(first_difference(PlainSolver(fuller), open_tablebase(fuller, root.path())).empty());
}

TEST_CASE("Wins too long for a byte have the plain solver's distances, and are proved", "[long]") {
  const auto [game, longest] =
      GENERATE(table<Game, int>({{long_wins_game(), 258}, {long_placements_game(), 275}}));
  const ScratchFolder root;
  solve_into(game, root.path());
  const Database database(game, root.path());
  REQUIRE(has_long_wins(database.ledger()));
  CHECK(database.ledger().complete());
  if (game.has_piles()) {  // It would take a minute on the other.
    CHECK(first_difference(PlainSolver(game), Tablebase(database)).empty());
  }
  CHECK(prove(database, [](double) {}) > 0);
  const std::vector<SliceCounts> counts = database.ledger().counts();
  CHECK(std::ranges::max(counts, {}, &SliceCounts::longest_goat_win).longest_goat_win == longest);
}

TEST_CASE("With piles and layers, neither little memory nor a lost table changes the digest") {
  const Game game = long_wins_game();
  const ScratchFolder root;
  const double least = make_plan(game, choose_layout(game), {}, {}, 0).needs.memory;
  solve_into(game, root.path(), {.memory = least});
  const std::string digest = digest_of(game, root.path());
  CHECK(digest == digest_with(game, {.threads = 3, .kernel = Kernel::scalar}));
  // Stored databases depend on the order of the classes and on where a layer starts.
  CHECK(digest == "9b6e4ed7956d40dd");

  const Keys keys(Database(game, root.path()).ledger());
  const std::vector<std::filesystem::path> tables = table_files(database_folder(game, root.path()));
  const auto further = std::ranges::find_if(tables, [&](const std::filesystem::path& table) {
    return keys.slice_in(head_of_table(table)).value().layer == 1;
  });
  REQUIRE(further != tables.end());
  remove(*further);
  CHECK_THROWS_AS(Database(game, root.path()).expect_complete(), DamageError);
  CHECK(solve_into(game, root.path()) == 1);
  CHECK(digest_of(game, root.path()) == digest);
  CHECK(solve_into(game, root.path()) == 0);
}

TEST_CASE("Outcomes only keeps the winners of long wins, and is upgraded") {
  const Game game = long_placements_game();
  const ScratchFolder full;
  solve_into(game, full.path());
  const Tablebase truth = open_tablebase(game, full.path());

  const ScratchFolder root;
  solve_into(game, root.path(), {.outcomes_only = true});
  {
    const Database database(game, root.path());
    CHECK(prove(database, [](double) {}) > 0);
    CHECK(std::ranges::equal(database.ledger().counts(), truth.source().ledger().counts(), {},
                             &SliceCounts::draw, &SliceCounts::draw));
  }
  solve_into(game, root.path());
  CHECK(digest_of(game, root.path()) == truth.digest());
}

}  // namespace bagh
