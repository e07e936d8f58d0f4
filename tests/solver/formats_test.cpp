// What differs between the formats of the database: slices of several tables, and the coding.

#include <algorithm>
#include <fstream>

#include "db/store/ledger_file.hpp"
#include "db/store/location.hpp"
#include "db/store/open.hpp"
#include "db/store/rocksdb/table_file.hpp"
#include "engine/notation/catalog.hpp"
#include "solver/verify/proof.hpp"
#include "solver/verify/verify.hpp"
#include "support/catch.hpp"
#include "support/frozen_copy.hpp"
#include "support/places.hpp"
#include "support/plain_solver.hpp"
#include "support/program.hpp"
#include "support/solving.hpp"
#include "support/without_kills.hpp"

namespace bagh {
namespace {

void expect_sound(const FrozenCopy& copy, int format) {
  const Database database(copy.game(), copy.root());
  CHECK(database.ledger().format == format);
  CHECK(check_blocks(database, [](double) {}) > 0);
  check_manifest(database);
  CHECK(prove(database, [](double) {}) > 0);
}

std::vector<std::filesystem::path> tables_of(const Game& game, const std::filesystem::path& root,
                                             Slice slice) {
  std::vector<std::filesystem::path> files = table_files(database_folder(game, root));
  std::erase_if(files, [keys = Keys(Ledger::begin(game)), slice](const auto& file) {
    return keys.slice_in(head_of_table(file)) != slice;
  });
  return files;
}

TEST_CASE("A database of each format opens whole, with kills only if it was solved with them") {
  const auto [name, format] = GENERATE(table<std::string, int>({{"databases/distances", 1},
                                                                {"databases-2/distances", 2},
                                                                {"databases-2/piles", 2},
                                                                {"databases-3/distances", 3}}));
  const FrozenCopy frozen(name);
  expect_sound(frozen, format);
  const PlainSolver truth(frozen.game());
  const Tablebase tablebase = open_tablebase(frozen.game(), frozen.root());
  CHECK(tablebase.has_kills() == (format == 3));
  CHECK((format == 3 ? first_difference(truth, tablebase)
                     : first_difference(WithoutKills(truth), tablebase))
            .empty());
}

TEST_CASE("The databases of format 3 have nothing left to solve") {
  const bool outcomes_only = GENERATE(false, true);
  const FrozenCopy frozen(outcomes_only ? "databases-3/outcomes" : "databases-3/distances");
  expect_sound(frozen, 3);
  CHECK(solve_into(frozen.game(), frozen.root(), {.outcomes_only = outcomes_only}) == 0);
  CHECK(digest_of(frozen.game(), frozen.root()) ==
        digest_with(frozen.game(), {.outcomes_only = outcomes_only}));
}

TEST_CASE("An older database is brought up to date, be it sound, unfinished or damaged") {
  const std::string name = GENERATE("databases/distances", "databases/outcomes",
                                    "databases-2/distances", "databases-2/outcomes");
  const std::string harm = GENERATE("none", "unfinished", "a byte", "no ledger");
  INFO(name << ", " << harm);
  const FrozenCopy old(name);
  expect_sound(old, name.starts_with("databases-2") ? 2 : 1);
  const Slice last{Side::tigers, 0, 1};
  const std::filesystem::path table = tables_of(old.game(), old.root(), last).at(0);
  if (harm == "a byte") {
    std::fstream(table).seekp(40).put('?');
  } else if (harm == "no ledger") {
    remove(ledger_file(old.root()));
  } else if (harm == "unfinished") {
    Ledger ledger = read_ledger(old.root()).value();
    ledger.slices.erase(last);
    write_ledger(old.root(), ledger);
    remove(table);
  }

  CHECK(solve_into(old.game(), old.root(), in_tables(3)) == stored_slices(old.game()).size());
  expect_sound(old, newest_database_format);
  CHECK(digest_of(old.game(), old.root()) == digest_with(old.game()));
}

TEST_CASE("Slices of several tables have the same values and digest, and are an ordinary RocksDB") {
  const Game game = built_in_game("len-choa");
  const ScratchFolder root;
  SolveOptions options = in_tables(GENERATE(2, 3, 100));
  options.threads = 4;
  solve_into(game, root.path(), options);
  const Database database(game, root.path());
  CHECK(tables_of(game, root.path(), {Side::tigers, 0, 3}).size() ==
        std::min<std::size_t>(options.most_tables.value_or(0), database.index().classes()));
  CHECK(first_difference(PlainSolver(game), Tablebase(database)).empty());
  CHECK(database.ledger().digest() == "42807e4ce2a8af95");
  check_manifest(database);
  CHECK(solve_into(game, root.path()) == 0);
}

TEST_CASE("A slice that lacks any one of its tables is damaged, and it alone is solved again") {
  const Game game = built_in_game("len-choa");
  const Slice slice{Side::tigers, 1, 2};
  const ScratchFolder root;
  solve_into(game, root.path(), in_tables(3));
  remove(tables_of(game, root.path(), slice).at(GENERATE(0, 1, 2)));
  CHECK(run_bagh({"info", "--game", "len-choa", "--db", root.path()}).exit_code == 4);

  CHECK(solve_into(game, root.path(), in_tables(2)) == 1);
  CHECK(tables_of(game, root.path(), slice).size() == 2);
  CHECK(first_difference(PlainSolver(game), open_tablebase(game, root.path())).empty());
}

TEST_CASE("An upgrade that was killed between two tables of a slice loses nothing") {
  const Game game = built_in_game("len-choa");
  const Slice slice{Side::tigers, 1, 2};
  const ScratchFolder root;
  const ScratchFolder finished;
  SolveOptions outcomes = in_tables(2);
  outcomes.outcomes_only = true;
  solve_into(game, root.path(), outcomes);
  solve_into(game, finished.path(), in_tables(3));
  const ScratchFolder untouched;
  solve_into(game, untouched.path(), outcomes);
  const Tablebase expected = open_tablebase(game, untouched.path());

  copy_file(tables_of(game, finished.path(), slice).at(GENERATE(0, 2)),
            table_file(database_folder(game, root.path()), 99'999));
  const Tablebase reader = open_tablebase(game, root.path(), 0);
  CHECK(first_difference(expected, reader).empty());
  CHECK(solve_into(game, root.path(), outcomes) == 0);
  CHECK(tables_of(game, root.path(), slice).size() == 2);

  const Tablebase idle = open_tablebase(game, root.path(), 0);
  solve_into(game, root.path(), in_tables(3));
  CHECK(first_difference(expected, idle).empty());
}

TEST_CASE("The program that only solves makes the same database as the whole command") {
  const ScratchFolder root;
  const Finished run =
      Process({build_folder() / "bagh-solve", "solve", "--game", "len-choa", "--db", root.path()})
          .finish();
  CHECK_THAT(run.out, has("Goats win in 13 plies"));
  CHECK(digest_of(built_in_game("len-choa"), root.path()) == "42807e4ce2a8af95");
}

}  // namespace
}  // namespace bagh
