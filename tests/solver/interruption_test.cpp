#include <csignal>
#include <random>
#include <set>

#include "db/probe/ledger.hpp"
#include "db/probe/tablebase.hpp"
#include "db/store/ledger_file.hpp"
#include "db/store/location.hpp"
#include "engine/notation/catalog.hpp"
#include "faults/faulty_run.hpp"
#include "solver/verify/verify.hpp"
#include "support/catch.hpp"
#include "support/plain_solver.hpp"
#include "support/program.hpp"
#include "support/solving.hpp"

namespace bagh {
namespace {

/// A solve of len-choa that meets a fault of tests/faults at one of its calls.
class FaultySolve {
 public:
  std::vector<std::string> command(const std::string& fault, std::uint64_t call) const {
    return faulty_command({"solve", "--game", game_.name()}, root(), fault, call);
  }

  const std::filesystem::path& root() const { return root_.path(); }

  std::size_t finished_slices() const {
    const std::optional<Ledger> ledger = read_ledger(database_folder(game_, root()));
    return ledger ? ledger->finished_slices() : 0;
  }

  /// Finished slices are right, and the rest are not solved, as opposed to damaged.
  void check_answers() const {
    static const PlainSolver truth(game_);
    const Probes probes = probe_every_slice(truth, root());
    REQUIRE(probes.wrong == 0);
    REQUIRE(probes.damaged == 0);
    REQUIRE((probes.right > 0) == (finished_slices() > 0));
  }

  void check_resumption(std::size_t once_finished) const {
    static const std::string digest = digest_with(game_);
    REQUIRE(solve_into(game_, root()) <= stored_slices(game_).size() - once_finished);
    const Database database(game_, root());
    const Tablebase tablebase(database);
    REQUIRE(check_blocks(database, [](double) {}) > 0);
    REQUIRE(tablebase.digest() == digest);
  }

 private:
  Game game_ = built_in_game("len-choa");
  ScratchFolder root_;
};

/// A whole solve makes about this many, depending on how its slices are batched.
constexpr std::uint64_t calls_in_a_solve = 220;

}  // namespace

TEST_CASE("200 kills lose no finished slice, and each solve goes on to the same digest", "[long]") {
  std::set<std::size_t> progress;
  for (int seed = 0, kills = 0; kills < 200; ++seed) {
    INFO("seed " << seed);
    REQUIRE(seed < 400);
    std::mt19937_64 random(seed);
    const FaultySolve solve;
    std::size_t finished = 0;
    // The second kill comes while the first is being tidied up.
    for (const std::uint64_t calls : {calls_in_a_solve, calls_in_a_solve / 3}) {
      const int code = Process(solve.command("kill", 1 + random() % calls)).finish().exit_code;
      REQUIRE((code == 0 || code == 128 + SIGKILL));
      kills += code == 0 ? 0 : 1;
      solve.check_answers();
      finished = std::max(finished, solve.finished_slices());
    }
    progress.insert(finished);
    solve.check_resumption(finished);
  }
  CHECK(progress.size() > 2);
}

TEST_CASE("A full disk at any moment is named, and the solve goes on once there is room",
          "[long]") {
  int failures = 0;
  for (std::uint64_t call = 1; call < calls_in_a_solve; call += 3) {
    INFO("call " << call);
    const FaultySolve solve;
    if (const Finished run = Process(solve.command("full", call)).finish(); run.exit_code != 0) {
      ++failures;
      REQUIRE(run.exit_code == 1);
      REQUIRE_THAT(run.err, has("No space left on device"));
    }
    solve.check_answers();
    solve.check_resumption(solve.finished_slices());
  }
  CHECK(failures > 20);
}

TEST_CASE("During a solve others can read, a second solve is refused, and Ctrl-C stops it") {
  const FaultySolve solve;
  Process running(solve.command("stop", GENERATE(20, 40, 60)));
  REQUIRE(running.comes_to_a_stop());

  const std::vector<std::string> options{"--game", "len-choa", "--db", solve.root()};
  const auto run = [&](std::vector<std::string> words) {
    words.insert(words.end(), options.begin(), options.end());
    return run_bagh(words);
  };
  CHECK(run({"query"}).exit_code == 3);
  for (const Finished& second : {run({"solve"}), run({"remove", "--yes"})}) {
    CHECK(second.exit_code == 1);
    CHECK_THAT(second.err, has("another solve is running"));
  }
  solve.check_answers();

  running.signal(SIGINT);
  running.signal(SIGCONT);
  const Finished stopped = running.finish();
  CHECK(stopped.exit_code == 128 + SIGINT);
  CHECK_THAT(stopped.err, has("The same command goes on from here"));
  solve.check_resumption(solve.finished_slices());
}

}  // namespace bagh
