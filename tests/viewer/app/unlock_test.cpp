// The window and its database: solving it, noticing it, and doing without it.

#include "viewer/dialogs/unlock.hpp"

#include "db/store/location.hpp"
#include "io/folders.hpp"
#include "support/program.hpp"
#include "viewer/desk.hpp"

namespace bagh::viewer {
namespace {

namespace fs = std::filesystem;

/// Too large to be solved unasked, and yet solved in a moment.
Game locked_game() {
  return built_in_game("bagh-chal").with({.goats = 4, .captures_to_win = 1});
}

Finished solve_locked_game(const Desk& desk, const std::string& option) {
  return run_bagh({"solve", "--game", "bagh-chal", "--goats", "4", "--captures", "1", "--db",
                   desk.paths.databases, option});
}

void use_script_as_solver(Desk& desk, const std::string& script) {
  desk.paths.program = desk.home.write("solver", "#!/bin/sh\n" + script);
  permissions(desk.paths.program, fs::perms::owner_all);
}

/// Makes the solver print these lines to its standard error, and then run the command.
void use_events_as_solver(Desk& desk, const std::string& events, const std::string& command) {
  use_script_as_solver(desk, "cat >&2 <<END\n" + events + "\nEND\n" + command + "\n");
}

void flip_a_byte_in_each_table(const fs::path& folder) {
  for (const fs::path& file : entries_of(tables_folder(folder))) {
    if (file.extension() == ".sst") {
      std::string bytes = bytes_of(file);
      bytes[4] = static_cast<char>(~bytes[4]);
      write_file(file, bytes);
    }
  }
}

void wait_to_see(Robot& robot, std::string_view words) {
  robot.wait_until([&] { return robot.shows(words); });
  robot.settle();
}

}  // namespace

TEST_CASE("Unlock perfect play solves in a child process, and the game picks the database up",
          "[long]") {
  const Desk desk;
  Robot robot = desk.open(locked_game());
  robot.click("home.goat");
  robot.play("C1");
  robot.click("solve.unlock");
  robot.click("solve.now");
  wait_to_see(robot, "· Perfect");
  CHECK_THAT(robot.text(), has("goat on C1"));
  robot.click("play.resign");
  robot.click("play.resign-yes");
  CHECK_THAT(robot.text(), has("· Casual"));
  CHECK(desk.kept_games().front().record.tag("Level") == "casual");
}

TEST_CASE("A database of outcomes only is noticed when it is solved elsewhere, and works",
          "[long]") {
  const Desk desk;
  Robot robot = desk.open(locked_game());
  paste_into(robot, "B1");
  CHECK_THAT(robot.text(), has("The value is not known"));
  REQUIRE(solve_locked_game(desk, "--outcomes-only").exit_code == 0);
  // A1 can kill B1, and one kill wins.
  wait_to_see(robot, "Tigers win");
  CHECK(robot.can_use("play A1C1(B1)"));
  robot.click("review.title");
  CHECK_THAT(robot.text(), has("1 move: "));
  robot.click("explore.play-here");
  robot.click("home.goat");
  CHECK_THAT(robot.text(), has("· Perfect") && has("Tigers win"));
}

TEST_CASE("A solve shows its progress and can be cancelled") {
  Desk desk;
  use_events_as_solver(desk, R"(a library's warning, 99% done
{"event":"solving","fraction":0.425,"positions_per_second":61e7,"seconds_left":25}
{"event":"of a later version","fraction":1}
{"event":"solving"})",
                       "exec sleep 600");
  Robot robot = desk.open();
  robot.click("solve.unlock");
  robot.click("solve.now");
  wait_to_see(robot, "42% done, 610 million positions a second, about 30 seconds left");
  robot.click("button.cancel");
  wait_to_see(robot, "The solve is stopped");
  CHECK(robot.can_use("solve.unlock"));
}

TEST_CASE("With a short disk it offers outcomes only, and a failed solve gives its reason") {
  Desk desk;
  use_events_as_solver(desk, R"({"event":"error","code":"any","message":"told $8"})", "exit 1");
  Robot robot = desk.open();
  offer_solve(robot.window().app(), built_in_game("bagh-chal"), 1e6);
  robot.settle();
  CHECK_FALSE(robot.can_use("solve.small"));
  robot.click("button.cancel");
  offer_solve(robot.window().app(), built_in_game("bagh-chal"), 2.5e9);
  robot.settle();
  CHECK_FALSE(robot.can_use("solve.now"));
  robot.click("solve.small");
  wait_to_see(robot, "The solve failed");
  CHECK_THAT(robot.text(), has("Told --outcomes-only."));
}

TEST_CASE("Damage is shown in the database's own words, the game is kept, and a repair mends it") {
  const Desk desk;
  const Game game = built_in_game("len-choa");
  {
    Robot robot = desk.open(game);
    robot.click("home.goat");
    robot.play("B4");
  }
  flip_a_byte_in_each_table(database_folder(game, desk.paths.databases));
  Robot robot = desk.open(game);
  if (robot.can_use("solve.go-on")) {
    robot.click("solve.go-on");
  }
  robot.click("home.continue");
  robot.play("A4");
  CHECK_THAT(robot.text(),
             has("damaged") && !has("bagh solve") && has("· Casual") && has("goat on A4"));
  if (robot.can_use("solve.details-repair")) {
    robot.click("solve.details-repair");
  }
  robot.click("solve.repair");
  wait_to_see(robot, "· Perfect");
  robot.click("play.hint");
  CHECK_THAT(robot.text(), has("Hint: ") && !has("by search"));
}

TEST_CASE("The dialog on a damaged database closes once another process has mended it") {
  const Desk desk;
  const Game game = built_in_game("len-choa");
  const auto solve = [&] {
    return run_bagh({"solve", "--game", "len-choa", "--db", desk.paths.databases}).exit_code;
  };
  REQUIRE(solve() == 0);
  flip_a_byte_in_each_table(database_folder(game, desk.paths.databases));
  Robot robot = desk.open(game);
  if (!robot.can_use("solve.go-on")) {
    paste_into(robot, "B4");
  }
  wait_to_see(robot, "The database cannot be used");
  REQUIRE(solve() == 0);
  robot.wait_until([&] { return !robot.can_use("solve.go-on"); });
  CHECK_THAT(robot.text(), !has("damaged"));
}

TEST_CASE("The advice after a failed solve follows the error's code, not its words", "[long]") {
  const auto [code, advice, can_retry] = GENERATE(table<std::string, std::string, bool>({
      {"solve-running", "when that solve has finished", false},
      {"short-of-memory", "Closing other programs", true},
      {"short-of-disk", "Make room", true},
  }));
  Desk desk;
  use_events_as_solver(desk, R"({"event":"error","message":"no","code":")" + code + R"("})",
                       "exit 1");
  Robot robot = desk.open(locked_game());
  robot.click("solve.unlock");
  robot.click("solve.now");
  wait_to_see(robot, "The solve failed");
  CHECK_THAT(robot.text(), has(advice));
  REQUIRE(robot.can_use("play.retry") == can_retry);
  if (can_retry) {
    desk.home.write("solver",
                    "#!/bin/sh\nexec '" + (build_folder() / "bagh").string() + "' \"$@\"");
    robot.click("play.retry");
    wait_to_see(robot, "Perfect play is unlocked");
  }
}

TEST_CASE("The window picks up the distances that another process adds", "[long]") {
  const Desk desk;
  REQUIRE(solve_locked_game(desk, "--outcomes-only").exit_code == 0);
  Robot robot = desk.open(locked_game());
  paste_into(robot, "B1");
  CHECK_THAT(robot.text(), has("how soon is not known"));
  REQUIRE(solve_locked_game(desk, "--threads=1").exit_code == 0);
  wait_to_see(robot, "Tigers win in 1 ply\nTigers to move\n");
  CHECK_THAT(robot.text(), !has("cannot be used") && !has("not known"));
}

TEST_CASE("A database that is removed is not solved, and the game is kept and offered a solve") {
  const Desk desk;
  const Game game = built_in_game("len-choa");
  Robot robot = desk.open(game);
  robot.click("home.goat");
  robot.play("B4");
  const fs::path folder = database_folder(game, desk.paths.databases);
  // Half way through a removal, the ledger may be gone and the tables not.
  remove_all(GENERATE(true, false) ? folder : ledger_file(folder));
  wait_to_see(robot, "Len Choa is not solved here any more");
  CHECK_THAT(robot.text(), has("goat on B4") && has("· Casual") && !has("damaged"));
  robot.click("solve.unlock");
  robot.click("solve.now");
  wait_to_see(robot, "· Perfect");
  CHECK_THAT(robot.text(), has("goat on B4"));
}

TEST_CASE("An I/O error is not called damage, and is tried again rather than repaired", "[long]") {
  const Desk desk;
  REQUIRE(solve_locked_game(desk, "--threads=1").exit_code == 0);
  const fs::path ledger = ledger_file(database_folder(locked_game(), desk.paths.databases));
  rename(ledger, desk.home.path() / "ledger");
  create_symlink(file_with_io_error(), ledger);
  Robot robot = desk.open(locked_game());
  CHECK_THAT(robot.text(), has("Input/output error") && !has("damaged") && !has("epair"));
  rename(desk.home.path() / "ledger", ledger);
  robot.click("play.retry");
  robot.click("home.goat");
  CHECK_THAT(robot.text(), has("· Perfect"));
}

TEST_CASE("A repair keeps to outcomes only, even if the database never opened", "[long]") {
  const Desk desk;
  REQUIRE(solve_locked_game(desk, "--outcomes-only").exit_code == 0);
  remove_all(tables_folder(database_folder(locked_game(), desk.paths.databases)));
  Robot robot = desk.open(locked_game());
  robot.click("solve.repair");
  wait_to_see(robot, "Perfect play is unlocked");
  paste_into(robot, "B1");
  CHECK_THAT(robot.text(), has("how soon is not known"));
}

}  // namespace bagh::viewer
