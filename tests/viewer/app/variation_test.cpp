// Changing a game's rules in the chooser, and being told what their solve costs.

#include "engine/notation/game_file.hpp"
#include "support/program.hpp"
#include "support/samples.hpp"
#include "viewer/desk.hpp"

namespace bagh::viewer {

TEST_CASE("The chooser shows every built-in game at once, with the time of its solve") {
  const Desk desk;
  Robot robot =
      desk.open(built_in_game("len-choa"), GENERATE(Vec2{600, 400}, least_canvas, tall_window));
  robot.click("Game");
  const double foot = robot.box_of("Cancel").y;
  for (const CatalogEntry& entry : catalog()) {
    CAPTURE(entry.name);
    CHECK(robot.box_of(entry.title).bottom() < foot);
    CHECK_THAT(robot.text_in(entry.title), has(entry.name == "len-choa" ? "Solved" : "Solves in "));
  }
  CHECK(robot.flaws().empty());
  robot.click("Change Bagh-Bakri");
  CHECK_THAT(robot.text(),
             has("GB of memory") && has("GB of disk") && has("also serves Bagh-Chal"));
  CHECK(robot.flaws().empty());
}

TEST_CASE("Every rule can be changed, and the game is remembered and travels in its records") {
  const Desk desk;
  const Game usual = built_in_game("len-choa");
  const auto point = [&](std::string_view name) { return usual.board().find(name).value(); };
  const Game wanted = usual.with_rules(
      {.tiger_starts = PointSet::of(point("B2")),
       .goats = 5,
       .captures_to_win = 2,
       .goat_starts = {PointSet::of(point("A4")).with(point("C4")), Piles().with(point("A4"), 3)},
       .first = Side::tigers,
       .kills_compulsory = true});
  {
    Robot robot = desk.open();
    robot.click("Game");
    robot.click("Change Len Choa");
    robot.drag("point A1", "point B2");
    robot.click("Pile goats");
    robot.play("C4 A4 A4 A4 A4");
    CHECK(robot.text_in("goats") == "5");
    robot.click("Fewer kills");
    robot.click("Tigers first");
    robot.click("Compulsory");
    robot.click("Banned");
    CHECK_THAT(robot.text(), has("The solve takes a few seconds"));
    robot.click("Play by these rules");
    CHECK(robot.window().app().game() == wanted);
  }
  Robot robot = desk.open();
  CHECK(robot.text_in("Game") == "Game\nLen Choa (varied), no repeats");
  robot.click("Play as Goat");
  CHECK_THAT(robot.text(), has("against strongest") && has("pile of 4 on A4"));
  const KeptGame kept = desk.kept_games().front();
  CHECK(kept.record.game == wanted);
  CHECK_THAT(bytes_of(kept.file), has("[Board ") && has("[Repetition \"ban\"]"));

  robot.click("Menu");
  robot.click("Game");
  robot.click("Change the rules");
  CHECK_THAT(robot.text(), has("These rules are solved already"));
  robot.click("Usual rules");
  robot.click("Play by these rules");
  CHECK(desk.open().text_in("Game") == "Game\nLen Choa");
}

TEST_CASE("Rules that do not fit are explained, cannot be taken, and stay to be mended") {
  const Desk desk;
  Robot robot = desk.open(small_grid_game());
  robot.click("Game");
  robot.click("Change the rules");
  robot.click("More opening goats");
  robot.click("Tigers first");
  CHECK_THAT(robot.text(), has("Where the tigers move first, the opening goats must be 1, not 3."));
  CHECK_FALSE(robot.can_use("Play by these rules"));
  robot.click("Goats first");
  CHECK(robot.text_in("opening goats") == "3");
  CHECK(robot.can_use("Play by these rules"));
  robot.press({Key::escape});
  CHECK_THAT(robot.text(), has("Choose a game"));
  CHECK(robot.window().app().game() == small_grid_game());
}

TEST_CASE("Changed rules that are too large to solve unasked are solved from the window",
          "[long]") {
  const Desk desk;
  Robot robot = desk.open(built_in_game("bagh-chal").with({.goats = 4, .captures_to_win = 1}));
  robot.click("Game");
  robot.click("Change the rules");
  robot.play("C3");
  robot.click("Compulsory");
  robot.click("Play by these rules");
  robot.click("Unlock perfect play");
  robot.click("Solve now");
  robot.wait_until([&] { return robot.shows("Perfect play is unlocked"); });
  const std::string file = desk.paths.state / "varied-game.json";
  CHECK(read_game_file(file).kills_compulsory());
  CHECK(run_bagh({"query", "start", "--game", file, "--db", desk.paths.databases}).exit_code == 0);
}

}  // namespace bagh::viewer
