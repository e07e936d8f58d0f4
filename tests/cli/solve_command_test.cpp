#include <csignal>

#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/solved_folder.hpp"

namespace bagh {
namespace {

std::vector<nlohmann::json> events_of(const Finished& run) {
  return objects_printed({0, run.err, ""});
}

/// Runs a shell's command, in which $0 is the program.
Finished in_shell(const std::string& command) {
  return Process({"bash", "-c", command, build_folder() / "bagh"}).finish();
}

TEST_CASE("With --progress json every line of standard error is an event") {
  const std::vector<nlohmann::json> events =
      events_of(run_bagh({"solve", "--game", "len-choa", "--progress", "json"}));
  REQUIRE(events.size() >= 3);
  CHECK(events.front().at("event") == "starting");
  CHECK(events.front().at("slices_left") == 21);
  CHECK(events.at(1).at("event") == "solving");
  CHECK(events.back().at("event") == "done");

  const Finished refused = run_bagh({"solve", "--memory", "10M", "--progress", "json"});
  CHECK(refused.exit_code == 1);
  CHECK(events_of(refused).back().at("code") == "over-memory-limit");
}

TEST_CASE("A relative XDG_DATA_HOME is ignored") {
  CHECK_THAT(in_shell(R"(XDG_DATA_HOME=here "$0" info)").err, has("/.local/share/bagh;"));
}

TEST_CASE("A game that is not solved is named with its changed rule, as is the advice") {
  CHECK_THAT(
      run_bagh({"query", "--captures", "6"}).err,
      has("bagh-bakri with 6 kills to win is not solved") && has("`bagh solve --captures 6`"));
}

TEST_CASE("With little address space a solve takes fewer threads, and verify never cries damage") {
  if (in_shell(R"(ulimit -v 500000; "$0" --version)").exit_code != 0) {
    SKIP("a sanitizer needs more address space");
  }
  const Finished solved = in_shell(R"(ulimit -v 500000; "$0" solve --game len-choa --threads 32)");
  CHECK(solved.exit_code == 0);
  CHECK_THAT(solved.err, !has("32 threads"));

  const SolvedFolder folder({"--game", "len-choa"});
  for (int kilobytes = 40'000; kilobytes < 100'000; kilobytes += 1'500) {
    const std::string limit = "ulimit -v " + std::to_string(kilobytes) + R"(; "$0" )";
    if (in_shell(limit + "--version").exit_code == 0) {
      INFO(limit);
      CHECK(in_shell(limit + "verify --game len-choa --db " + folder.path().string()).exit_code <=
            1);
    }
  }
}

TEST_CASE("As process 1 of a container it still ends on SIGTERM") {
  if (in_shell("unshare --user --map-root-user --pid --fork true").exit_code != 0) {
    SKIP("unshare cannot make a namespace here");
  }
  Process engine(
      {"unshare", "--user", "--map-root-user", "--pid", "--fork", "bash", "-c",
       R"(exec 3<&0; (read -r <&3; kill -TERM 1) & exec "$0" engine --level casual < <(echo isready; sleep 60))",
       build_folder() / "bagh"});
  REQUIRE(engine.read_line() == "readyok");
  CHECK(engine.finish("now\n").exit_code == 128 + SIGTERM);
}

}  // namespace
}  // namespace bagh
