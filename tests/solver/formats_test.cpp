// What differs between the formats of the database: slices of several tables, and the coding.

#include <algorithm>
#include <fstream>

#include "db/store/ledger_file.hpp"
#include "db/store/location.hpp"
#include "db/store/open.hpp"
#include "db/store/rocksdb/table_file.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/game_file.hpp"
#include "solver/verify/proof.hpp"
#include "solver/verify/verify.hpp"
#include "support/catch.hpp"
#include "support/places.hpp"
#include "support/plain_solver.hpp"
#include "support/program.hpp"
#include "support/solving.hpp"

namespace bagh {
namespace {

struct FrozenCopy {
  explicit FrozenCopy(const std::string& name) {
    copy(source_folder() / "tests/fixtures" / name, root.path(),
         std::filesystem::copy_options::recursive);
  }

  void expect_sound(int format) const {
    const Database database(star, root.path());
    CHECK(database.ledger().format == format);
    CHECK(check_blocks(database, [](double) {}) > 0);
    check_manifest(database);
    CHECK(prove(database, [](double) {}) > 0);
  }

  Game star = read_game_file(source_folder() / "tests/fixtures/star.json");
  ScratchFolder root;
};

std::vector<std::filesystem::path> tables_of(const Game& game, const std::filesystem::path& root,
                                             Slice slice) {
  std::vector<std::filesystem::path> files = table_files(database_folder(game, root));
  std::erase_if(files, [keys = Keys(Ledger::begin(game)), slice](const auto& file) {
    return keys.slice_in(head_of_table(file)) != slice;
  });
  return files;
}

TEST_CASE("A database of format 1 is verified, resumed, mended and upgraded") {
  const std::string job = GENERATE("resume", "mend", "lose the ledger", "upgrade");
  INFO(job);
  const FrozenCopy old(job == "upgrade" ? "databases/outcomes" : "databases/distances");
  old.expect_sound(1);
  const std::filesystem::path& folder = old.root.path();
  const Slice last{Side::tigers, 0, 1};
  if (job == "mend") {
    std::fstream(tables_of(old.star, folder, last).at(0)).seekp(40).put('?');
  } else if (job != "upgrade") {
    Ledger ledger = read_ledger(folder).value();
    ledger.slices.erase(last);
    write_ledger(folder, ledger);
    remove(tables_of(old.star, folder, last).at(0));
  }
  if (job == "lose the ledger") {
    remove(ledger_file(folder));
  }

  CHECK((solve_into(old.star, folder, in_tables(3)) == 1) == (job != "upgrade"));
  old.expect_sound(newest_database_format);
  CHECK(digest_of(old.star, folder) == digest_with(old.star));
}

// These files fix the format's codes, which are computed. They must never be made again.
TEST_CASE("The databases of format 2 open whole, with nothing left to solve") {
  const bool outcomes_only = GENERATE(false, true);
  const FrozenCopy frozen(outcomes_only ? "databases-2/outcomes" : "databases-2/distances");
  frozen.expect_sound(2);
  CHECK(solve_into(frozen.star, frozen.root.path(), {.outcomes_only = outcomes_only}) == 0);
  CHECK(digest_of(frozen.star, frozen.root.path()) ==
        digest_with(frozen.star, {.outcomes_only = outcomes_only}));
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
  CHECK(database.ledger().digest() == "d302233d5b124954");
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
  CHECK(digest_of(built_in_game("len-choa"), root.path()) == "d302233d5b124954");
}

}  // namespace
}  // namespace bagh
