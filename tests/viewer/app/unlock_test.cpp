// The window and its database: solving it, noticing it, and doing without it.

#include "viewer/app/unlock.hpp"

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

void wait_to_see(Robot& robot, std::string_view words) {
  robot.wait_until([&] { return robot.shows(words); });
  robot.settle();
}

}  // namespace

TEST_CASE("Unlock perfect play solves in a child process, and the game picks the database up") {
  const Desk desk;
  Robot robot = desk.open(locked_game());
  robot.click("Play as Goat");
  robot.play("C1");
  robot.click("Unlock perfect play");
  robot.click("Solve now");
  wait_to_see(robot, "against perfect");
  CHECK_THAT(robot.text(), has("goat on C1"));
  robot.click("Resign");
  robot.click("Resign the game");
  CHECK_THAT(robot.text(), has("against casual"));
  CHECK(desk.kept_games().front().record.tag("Level") == "casual");
}

TEST_CASE("A database of outcomes only is noticed when it is solved elsewhere, and works") {
  const Desk desk;
  Robot robot = desk.open(locked_game());
  paste_into(robot, "B1");
  CHECK_THAT(robot.text(), has("The value is not known"));
  REQUIRE(solve_locked_game(desk, "--outcomes-only").exit_code == 0);
  // A1 can kill B1, and one kill wins.
  wait_to_see(robot, "Tigers win");
  CHECK(robot.can_use("play A1C1(B1)"));
  robot.click("Review");
  CHECK_THAT(robot.text(), has("1 move: "));
  robot.click("Play from here");
  robot.click("Play as Goat");
  CHECK_THAT(robot.text(), has("against perfect") && has("Tigers win"));
}

TEST_CASE("A solve shows its progress and can be cancelled") {
  Desk desk;
  use_script_as_solver(
      desk, "echo 'Solving: 42% done, 610 M positions/s, 25 s left' >&2\nexec sleep 600\n");
  Robot robot = desk.open();
  robot.click("Unlock perfect play");
  robot.click("Solve now");
  wait_to_see(robot, "42% done");
  robot.click("Cancel");
  wait_to_see(robot, "The solve is stopped");
  CHECK(robot.can_use("Unlock perfect play"));
}

TEST_CASE("With a short disk it offers outcomes only, and a failed solve gives its reason") {
  Desk desk;
  use_script_as_solver(desk, "echo \"bagh: told $6\" >&2\nexit 1\n");
  Robot robot = desk.open();
  offer_solve(robot.window().app(), built_in_game("bagh-chal"), 1e6);
  robot.settle();
  CHECK_FALSE(robot.can_use("Solve outcomes only"));
  robot.click("Cancel");
  offer_solve(robot.window().app(), built_in_game("bagh-chal"), 1.5e9);
  robot.settle();
  CHECK_FALSE(robot.can_use("Solve now"));
  robot.click("Solve outcomes only");
  wait_to_see(robot, "The solve failed");
  CHECK_THAT(robot.text(), has("Told --outcomes-only."));
}

TEST_CASE("Damage is shown in the database's own words, the game is kept, and a repair mends it") {
  const Desk desk;
  const Game game = built_in_game("len-choa");
  {
    Robot robot = desk.open(game);
    robot.click("Play as Goat");
    robot.play("B4");
  }
  for (const fs::path& file :
       entries_of(tables_folder(database_folder(game, desk.paths.databases)))) {
    if (file.extension() == ".sst") {
      std::string bytes = bytes_of(file);
      bytes[4] = static_cast<char>(~bytes[4]);
      write_file(file, bytes);
    }
  }
  Robot robot = desk.open(game);
  if (robot.can_use("Go on")) {
    robot.click("Go on");
  }
  robot.click("Continue your game");
  robot.play("A4");
  CHECK_THAT(robot.text(),
             has("damaged") && has("bagh solve") && has("against casual") && has("goat on A4"));
  if (robot.can_use("Details and repair")) {
    robot.click("Details and repair");
  }
  robot.click("Repair");
  wait_to_see(robot, "against perfect");
  robot.click("Hint");
  CHECK_THAT(robot.text(), has("Hint: ") && !has("by search"));
}

}  // namespace bagh::viewer
