// What the window keeps, and how it copes with files that fail it.

#include "viewer/desk.hpp"
#include "viewer/state/puzzle_progress.hpp"

namespace bagh::viewer {

namespace fs = std::filesystem;

TEST_CASE("The game in progress and the settings are on disk after every move") {
  const Desk desk;
  {
    Robot robot = desk.open();
    robot.click("home.game");
    robot.click("game.len-choa");
    robot.click("home.level");
    robot.click("level.club");
    robot.click("home.goat");
    robot.play("B4");
    // Before the window has had any chance to close in good order.
    CHECK(desk.kept_games().front().record.moves.main_line().size() == 2);
  }
  Robot robot = desk.open();
  CHECK(robot.text_in("home.game") == "Game\nLen Choa");
  CHECK(robot.text_in("home.level") == "Level\nClub");
  robot.click("home.continue");
  CHECK_THAT(robot.text(), has("goat on B4") && has("goats · Club") && has("Your move"));
}

TEST_CASE("Settings and a game that the first version wrote still open") {
  const Desk desk;
  create_directories(desk.paths.config);
  create_directories(desk.paths.state / "games");
  copy(source_folder() / "tests/fixtures/settings.json", desk.paths.config);
  copy(source_folder() / "tests/fixtures/game-in-progress.txt", desk.paths.state / "games");
  Robot robot = desk.open();
  CHECK(robot.window().app().settings() ==
        Settings{"len-choa", Level::club, true, Side::goats, Difficulty::easy});
  robot.click("home.continue");
  CHECK(format_position(built_in_game("bagh-bakri"),
                        position_shown(robot, built_in_game("bagh-bakri"), Side::goats)) ==
        "TGGXX/XXXTX/GXXXG/XXXTX/TXGXX g @15 c0");
  CHECK_THAT(robot.text(), has("goats · Casual") && has("Coach on"));
}

TEST_CASE("Two windows keep their own games, and each other's settings") {
  const Desk desk;
  Robot first = desk.open("bagh-chal");
  Robot second = desk.open("bagh-chal");
  first.click("home.both");
  first.play("C3");
  first.click("play.coach-is-off");
  second.click("home.level");
  second.click("level.expert");
  second.click("home.games");
  CHECK_THAT(second.text(), has("Open in another window"));
  CHECK_FALSE(second.can_use("button.continue"));
  second.click("button.menu");
  second.click("home.both");
  second.play("B1 A1C1");
  CHECK(desk.kept_games().size() == 2);
  CHECK(load_settings(desk.paths.config / "settings.json") ==
        Settings{.level = Level::expert, .coach = true});
}

TEST_CASE("A kept game is continued from the list, and deleted only after asking") {
  const Desk desk;
  Robot robot = desk.open("bagh-chal");
  robot.click("home.both");
  robot.play("C3");
  robot.click("button.menu");
  robot.click("home.games");
  robot.click("button.continue");
  CHECK_THAT(robot.text(), has("goat on C3"));
  robot.click("button.menu");
  robot.click("home.games");
  robot.click("button.delete");
  robot.click("button.cancel");
  CHECK(desk.kept_games().size() == 1);
  robot.click("button.delete");
  robot.click("games.delete-yes");
  CHECK(desk.kept_games().empty());
  CHECK_THAT(robot.text(), has("Every game that you play is kept here"));
}

TEST_CASE("A broken settings file is set aside, and the window opens") {
  const Desk desk;
  const std::string broken =
      GENERATE("", "{\"version\": 1, \"le", "[1]", "{\"version\": 1, \"coach\": 7}");
  create_directories(desk.paths.config);
  desk.home.write("config/settings.json", broken);
  Robot robot = desk.open();
  CHECK_THAT(robot.text(), has("set aside") && has("Play as tiger"));
  CHECK(bytes_of(desk.paths.config / "settings.json.broken") == broken);
}

TEST_CASE("Settings and solved puzzles that cannot be read are neither set aside nor replaced") {
  const Desk desk;
  create_directories(desk.paths.config);
  const fs::path file = desk.paths.config / "settings.json";
  // The first cannot be read, and the second, a loop, cannot even be looked at.
  create_symlink(GENERATE(true, false) ? file_with_io_error() : file, file);
  Robot robot = desk.open();
  CHECK_THAT(robot.text(), has("settings.json: ") && !has("set aside"));
  robot.click("home.level");
  robot.click("level.club");
  CHECK_THAT(robot.text(), has("The settings are not saved"));
  CHECK_THROWS_AS(record_solved_puzzle(file, "0123456789abcdef"), MachineError);
  CHECK(is_symlink(file));
}

TEST_CASE("Your games says what it could not read, and lists the rest") {
  const Desk desk;
  const fs::path games = desk.paths.state / "games";
  create_directories(desk.paths.state);
  create_symlink(games, games);
  Robot robot = desk.open();
  robot.click("home.games");
  CHECK_THAT(robot.text(), has("Cannot list") && !has("Every game that you play"));
  remove(games);
  create_directories(games);
  copy(source_folder() / "tests/fixtures/game-in-progress.txt", games);
  create_symlink(file_with_io_error(), games / "bad.txt");
  robot.click("play.retry");
  CHECK_THAT(robot.text(), has("Input/output error"));
  CHECK(robot.can_use("button.continue"));
}

TEST_CASE("The file dialog says that a folder cannot be listed, and leads out of it") {
  Desk desk;
  desk.home.write("game.txt", "C3");
  desk.paths.browse /= "loop";
  create_symlink(desk.paths.browse, desk.paths.browse);
  Robot robot = desk.open();
  robot.click("button.open");
  CHECK_THAT(robot.text(), has("Cannot list"));
  robot.click("file.parent");
  CHECK_THAT(robot.text(), has("game.txt") && !has("Cannot list"));
}

TEST_CASE("Settings of a later version, saved by a Windows editor, are used and kept") {
  const Desk desk;
  create_directories(desk.paths.config);
  const fs::path file = desk.home.write(
      "config/settings.json", "\uFEFF{\"version\": 2,\r\n\"level\": \"Club\", \"sound\": true}");
  Robot robot = desk.open();
  CHECK(robot.text_in("home.level") == "Level\nClub");
  robot.click("home.level");
  robot.click("level.beginner");
  CHECK_THAT(bytes_of(file), has("\"sound\": true") && has("\"version\": 2") && has("beginner"));
}

TEST_CASE("A failed save is shown, and the game goes on") {
  const Desk desk;
  desk.home.write("state", "a file where the folder should be");
  Robot robot = desk.open("bagh-chal");
  robot.click("home.both");
  robot.play("C3");
  CHECK_THAT(robot.text(), has("The game is not saved: cannot write in") && has("goat on C3"));
  robot.click("button.save-file");
  robot.press(control(Key::a));
  robot.type("nowhere/game.txt");
  robot.press({Key::enter});
  CHECK_THAT(robot.text(), has("Not saved: cannot write"));
  robot.click("button.cancel");
  robot.click("play.new-game");
  CHECK_THAT(robot.text(), !has("is kept"));
}

TEST_CASE("A record is saved by name, replaced only after asking, and opened to play on") {
  const Desk desk;
  const fs::path file = desk.home.write("my game.txt", "precious");
  Robot robot = desk.open("bagh-chal");
  robot.click("home.both");
  robot.play("C3 A1B1");
  robot.click("button.save-file");
  robot.press(control(Key::a));
  robot.type("my game.txt");
  robot.press({Key::enter});
  CHECK(bytes_of(file) == "precious");
  robot.click("file.replace");
  CHECK_THAT(bytes_of(file), has("1. C3 A1B1"));
  robot.click("play.new-game");
  robot.click("button.open");
  robot.type("state");
  robot.press({Key::enter});
  CHECK(robot.can_use("games"));
  CHECK_FALSE(robot.can_use("file.open-this"));
  robot.click("file.parent");
  robot.click("my game.txt");
  robot.click("file.open-this");
  CHECK_THAT(robot.text(), has("tiger on B1") && has("Two players"));
}

}  // namespace bagh::viewer
