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
  robot.click("home.game");
  const double foot = robot.box_of("button.cancel").y;
  for (const CatalogEntry& entry : catalog()) {
    CAPTURE(entry.name);
    CHECK(robot.box_of("game." + std::string(entry.name)).bottom() < foot);
    CHECK_THAT(robot.text_in("game." + std::string(entry.name)),
               has(entry.name == "len-choa" ? "Solved" : "Solves in "));
  }
  CHECK(robot.flaws().empty());
  robot.click("catalog.change game.bagh-bakri");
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
    robot.click("home.game");
    robot.click("catalog.change game.len-choa");
    robot.drag("point A1", "point B2");
    robot.click("edit.piles");
    robot.play("C4 A4 A4 A4 A4");
    CHECK(robot.text_in("things.goats") == "5");
    robot.click("button.fewer things.kills");
    robot.click("vary.tigers-first");
    robot.click("vary.compulsory");
    robot.click("repetition.ban");
    CHECK_THAT(robot.text(), has("The solve takes a few seconds"));
    robot.click("vary.accept");
    CHECK(robot.window().app().game() == wanted);
  }
  Robot robot = desk.open();
  CHECK(robot.text_in("home.game") == "Game\nLen Choa (varied), no repeats");
  robot.click("home.goat");
  CHECK_THAT(robot.text(), has("· Strongest") && has("pile of 4 on A4"));
  const KeptGame kept = desk.kept_games().front();
  CHECK(kept.record.game == wanted);
  CHECK_THAT(bytes_of(kept.file), has("[Board ") && has("[Repetition \"ban\"]"));

  robot.click("button.menu");
  robot.click("home.game");
  robot.click("catalog.change-rules");
  CHECK_THAT(robot.text(), has("These rules are solved already"));
  robot.click("vary.usual");
  robot.click("vary.accept");
  CHECK(desk.open().text_in("home.game") == "Game\nLen Choa");
}

TEST_CASE("Rules that do not fit are explained, cannot be taken, and stay to be mended") {
  const Desk desk;
  Robot robot = desk.open(small_grid_game());
  robot.click("home.game");
  robot.click("catalog.change-rules");
  robot.click("button.more-of things.opening");
  robot.click("vary.tigers-first");
  CHECK_THAT(robot.text(), has("Where the tigers move first, the opening goats must be 1, not 3."));
  CHECK_FALSE(robot.can_use("vary.accept"));
  robot.click("vary.goats-first");
  CHECK(robot.text_in("things.opening") == "3");
  CHECK(robot.can_use("vary.accept"));
  robot.press({Key::escape});
  CHECK_THAT(robot.text(), has("Choose a game"));
  CHECK(robot.window().app().game() == small_grid_game());
}

TEST_CASE("Changed rules that are too large to solve unasked are solved from the window",
          "[long]") {
  const Desk desk;
  Robot robot = desk.open(built_in_game("bagh-chal").with({.goats = 4, .captures_to_win = 1}));
  robot.click("home.game");
  robot.click("catalog.change-rules");
  robot.play("C3");
  robot.click("vary.compulsory");
  robot.click("vary.accept");
  robot.click("solve.unlock");
  robot.click("solve.now");
  robot.wait_until([&] { return robot.shows("Perfect play is unlocked"); });
  const std::string file = desk.paths.state / "varied-game.json";
  CHECK(read_game_file(file).kills_compulsory());
  CHECK(run_bagh({"query", "start", "--game", file, "--db", desk.paths.databases}).exit_code == 0);
}

}  // namespace bagh::viewer
