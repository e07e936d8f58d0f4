// A solve of a database that knows less than it will: of an older format, or of outcomes only.

#include <cerrno>
#include <map>
#include <random>

#include <fmt/format.h>

#include "db/store/location.hpp"
#include "db/store/open.hpp"
#include "db/store/rocksdb/table_file.hpp"
#include "engine/notation/notation.hpp"
#include "faults/faulty_run.hpp"
#include "solver/verify/proof.hpp"
#include "support/catch.hpp"
#include "support/frozen_copy.hpp"
#include "support/plain_solver.hpp"
#include "support/solving.hpp"

namespace bagh {
namespace {

/// Whether every answer is true, and says at least what it did before.
bool has_lost_nothing(const Oracle& before, const Oracle& now, const Oracle& truth) {
  bool all = true;
  for_each_position(truth.game(), [&](const Position& position) {
    const Value least = before.value(position);
    const Value value = now.value(position);
    const Value most = truth.value(position);
    all &= value.winner == most.winner &&
           (value.plies == least.plies || value.plies == most.plies) &&
           (!value.forced_kills || value.forced_kills == most.forced_kills);
  });
  return all;
}

std::map<std::filesystem::path, std::string> contents_of(const std::filesystem::path& root) {
  std::map<std::filesystem::path, std::string> all;
  for (const std::filesystem::path& file : files_below(root)) {
    all[file] = bytes_of(file);
  }
  return all;
}

Finished solve_with_fault(const std::filesystem::path& game_file, const std::filesystem::path& root,
                          const std::string& fault, std::uint64_t call) {
  return Process(faulty_command({"solve", "--game", game_file}, root, fault, call)).finish();
}

std::uint64_t calls_counted(const Finished& run) {
  return std::stoull(run.err.substr(run.err.rfind("calls: ") + 7));
}

TEST_CASE("Wherever an upgrade is killed or fails, all still answers and is proved", "[long]") {
  const std::string name =
      GENERATE("databases/outcomes", "databases-2/distances", "databases-2/piles");
  const FrozenCopy untouched(name);
  const Game& game = untouched.game();
  const PlainSolver truth(game);
  const Tablebase before = open_tablebase(game, untouched.root());
  const std::string digest = digest_with(game);

  std::mt19937_64 random(1);
  int half_done = 0;
  for (const std::string& fault : {std::string("kill"), std::string("full"),
                                   fmt::format("fsync:{}", EIO), fmt::format("rename:{}", EIO)}) {
    const std::uint64_t calls =
        calls_counted(solve_with_fault(untouched.game_file(), FrozenCopy(name).root(), fault, 0));
    for (int tries = 0; tries < 6; ++tries) {
      const std::uint64_t call = 1 + random() % calls;
      INFO(name << ", " << fault << " at call " << call);
      const FrozenCopy copy(name);
      solve_with_fault(copy.game_file(), copy.root(), fault, call);
      {
        const Database database(game, copy.root());
        REQUIRE(has_lost_nothing(before, Tablebase(database), truth));
        REQUIRE(prove(database, [](double) {}) > 0);
        const std::string found = database.ledger().digest();
        half_done += found != digest && found != before.digest() ? 1 : 0;
      }
      solve_into(game, copy.root());
      REQUIRE(digest_of(game, copy.root()) == digest);
    }
  }
  CHECK(half_done > 0);
}

TEST_CASE("A reader of an older database goes on through its upgrade, with the same answers") {
  const std::string name =
      GENERATE("databases/distances", "databases-2/outcomes", "databases-2/piles");
  const FrozenCopy untouched(name);
  const FrozenCopy copy(name);
  const Tablebase reader = open_tablebase(copy.game(), copy.root(), 0);
  solve_into(copy.game(), copy.root());
  CHECK(first_difference(open_tablebase(copy.game(), untouched.root()), reader).empty());
}

TEST_CASE(
    "An upgrade is announced, and with --outcomes-only it keeps the distances that were there") {
  const bool had_distances = GENERATE(true, false);
  const FrozenCopy copy(had_distances ? "databases-2/distances" : "databases-2/outcomes");
  const Finished run =
      run_bagh({"solve", "--outcomes-only", "--game", copy.game_file(), "--db", copy.root()});
  CHECK(run.exit_code == 0);
  CHECK_THAT(run.err, has("brought up to date in place"));
  CHECK(digest_of(copy.game(), copy.root()) ==
        digest_with(copy.game(), {.outcomes_only = !had_distances}));
}

TEST_CASE("A complete database that is read-only, or short of room, is left as it is with a note") {
  const FrozenCopy copy("databases-2/distances");
  const auto before = contents_of(copy.root());
  const Finished read_only =
      solve_with_fault(copy.game_file(), copy.root(), fmt::format("access:{}+", EROFS), 1);
  CHECK(read_only.exit_code == 0);
  CHECK_THAT(read_only.err, has("is left as it is") && has("Read-only file system"));

  SolveObserver silent;
  const SolveReport report = solve(copy.game(), copy.root(), {.memory = 1000}, silent);
  CHECK(report.not_upgraded.value().is(over_memory_limit));
  CHECK((contents_of(copy.root()) == before));
}

TEST_CASE("A solve of outcomes mends the loss of any one layer of a long win", "[long]") {
  const Game game = read_game_file(source_folder() / "tests/fixtures/long-placements.json");
  const ScratchFolder root;
  solve_into(game, root.path());
  const Ledger ledger = Database(game, root.path()).ledger();
  for (const int layer : {1, 0}) {
    for (const std::filesystem::path& table : table_files(database_folder(game, root.path()))) {
      if (Keys(ledger).slice_in(head_of_table(table)) == Slice{Side::tigers, 1, 3, layer}) {
        remove(table);
      }
    }
    CHECK(solve_into(game, root.path(), {.outcomes_only = true}) == 1);
    const Database mended(game, root.path());
    mended.expect_complete();
    CHECK(mended.ledger().slices == ledger.slices);
  }
}

TEST_CASE("A failure in adding the distances of long wins leaves every draw solved", "[long]") {
  const std::filesystem::path file = source_folder() / "tests/fixtures/long-placements.json";
  const Game game = read_game_file(file);
  const ScratchFolder root;
  solve_into(game, root.path(), {.outcomes_only = true});
  const Position position = parse_position(game, "XXXG/GGXX/TXGX/GTG t @1 c0");
  const Value draw = open_tablebase(game, root.path()).value(position);
  REQUIRE(draw.winner == Winner::draw);
  for (const std::uint64_t call : {1, 3, 5, 5, 9}) {
    CHECK(solve_with_fault(file, root.path(), fmt::format("fsync:{}", EIO), call).exit_code == 1);
    const Tablebase tablebase = open_tablebase(game, root.path());
    tablebase.expect_complete();
    CHECK(tablebase.value(position) == draw);
  }
}

}  // namespace
}  // namespace bagh
