// Games with piles, goats at the start, tigers first and compulsory kills, on every screen.

#include "support/plain_solver.hpp"
#include "support/samples.hpp"
#include "support/sought_position.hpp"
#include "viewer/desk.hpp"
#include "viewer/screens/training_screens.hpp"

namespace bagh::viewer {

TEST_CASE("A pile shows its height, and gives up only its top goat, however that is moved") {
  const Desk desk;
  Robot robot = desk.open(small_piles_game(), GENERATE(least_canvas, tall_window));
  robot.click("home.both");
  CHECK_THAT(robot.text(), has("pile of 4 on A2") && has("pile of 3 on C3") && has("Goats left") &&
                               has("top one of a pile") && !has("shed"));
  CHECK(robot.text_in("point A2") == "4\npile of 4 on A2");
  CHECK(robot.flaws().empty());

  const Vec2 pile = robot.box_of("point A2").centre() * robot.window().ui().scale();
  robot.send(ButtonChange{pile, true});
  robot.send(PointerMove{pile + Vec2{0, 60}});
  CHECK_THAT(robot.text(), has("pile of 3 on A2") && has("target A3"));
  robot.send(ButtonChange{Vec2{5, 5}, false});
  CHECK_THAT(robot.text(), has("pile of 4 on A2"));

  robot.drag("point A2", "point A3");
  robot.play("B1C1 C3C4 C1B1");
  for (const char sign : {'c', '3', 'b', '3'}) {
    robot.send(LatinSign{sign});
  }
  CHECK_THAT(robot.text(), has("pile of 3 on A2") && has("goat on A3") && has("goat on C4") &&
                               has("goat on B3") && has("goat on C3"));
  robot.play("B1A1");
  robot.drag("point A3", "point A2");
  CHECK_THAT(robot.text(), has("A2 is taken by a goat"));
}

TEST_CASE("A kill on a pile sends one goat to the mouth, and an undo flies it back") {
  const Desk desk;
  Robot robot = desk.open(small_piles_game());
  play_from(robot, "TXX/[4]XX/XX[3]/XXX t @0 c0", "home.both");
  robot.play("A1A3");
  CHECK_THAT(robot.text(), has("pile of 3 on A2") && has("tiger on A3"));
  CHECK(robot.text_in("mouth") == "1");
  CHECK(robot.text_in("shed") == "6");

  robot.window().ui().send(control(Key::z));
  for (int frame = 0; frame < 5; ++frame) {
    robot.step(0.01);
  }
  CHECK(robot.text_in("mouth") == "0");
  CHECK_THAT(robot.text(), has("pile of 3 on A2"));
  robot.settle();
  CHECK_THAT(robot.text(), has("pile of 4 on A2") && has("tiger on A1"));
}

TEST_CASE("The editor makes piles, counts the rest as killed, and says where none can stand") {
  const Desk desk;
  Robot robot = desk.open(small_piles_game(), GENERATE(least_canvas, tall_window));
  robot.click("home.explore");
  robot.click("tools.edit");
  robot.play("A2 A2");
  robot.drag("point C3", "point A2");
  robot.click("edit.piles");
  robot.play("B4");
  CHECK_THAT(robot.text(), has("XTX/[3]XX/XX[2]/XGX g @0 c1"));
  CHECK(robot.flaws().empty());
  robot.play("B4");
  CHECK_THAT(robot.text(), has("B4 has a pile, but none starts there"));
  robot.click("play.undo");
  robot.click("button.explore");
  CHECK_THAT(robot.text(), has("pile of 2 on C3") && has("XTX/[3]XX/XX[2]/XGX g @0 c1"));
}

TEST_CASE("Where the tigers start and must kill, the window says so and refuses a step") {
  const Desk desk;
  Robot robot = desk.open(small_compulsory_game());
  robot.click("home.rules");
  CHECK_THAT(robot.text(), has("The tigers go first. Of the 5 goats, the board starts with 2.") &&
                               has("the tigers must make one"));
  CHECK(robot.flaws().empty());
  robot.click("button.close");
  robot.click("home.both");
  robot.play("A1A2 B2");
  CHECK_THAT(robot.text(), has("Kills are compulsory") && has("victim on B2"));
  robot.play("A2A3");
  CHECK_THAT(robot.text(), has("the tiger on A2 can kill on B2"));
  robot.play("A2C2");
  CHECK(robot.text_in("mouth") == "1");

  robot.click("button.menu");
  robot.click("home.goat");
  CHECK_THAT(robot.text(), has("Your move") && has("last move to") && !has("tiger on A1"));
}

TEST_CASE("How to play tells of piles, and not of a shed") {
  const Desk desk;
  Robot robot = desk.open(built_in_game("sher-bakar-piles"), GENERATE(least_canvas, tall_window));
  robot.click("home.rules");
  CHECK_THAT(robot.text(), has("All 19 goats start on the board") && has("top goat of a pile") &&
                               has("With 13 kills") && !has("shed"));
  CHECK(robot.flaws().empty());
}

TEST_CASE("The book, practice, and the review work under the villages' rules") {
  const Desk desk;
  const PlainSolver solver(GENERATE(small_piles_game(), small_compulsory_game()));
  const Game& game = solver.game();
  CAPTURE(game.name());
  Robot robot = desk.open(game);
  robot.click("home.explore");
  CHECK_THAT(robot.text(), has(describe(solver.value(game.start()))));
  robot.click("tools.best-line");
  CHECK(robot.flaws().empty());
  robot.click("button.back");

  robot.click("home.openings");
  const RatedMove best = rate_moves(solver, game.start()).front();
  robot.play(format_move(game, best.move));
  CHECK(position_shown(robot, game, best.position.to_move) == best.position);
  CHECK(robot.flaws().empty());
  robot.click("button.back");

  const Position risky = position_to_err_in(solver, Side::goats, Value::draw());
  const std::string blunder = format_move(game, rate_moves(solver, risky).back().move);
  start_practice(robot.window().app(), game, risky);
  robot.settle();
  robot.play(blunder);
  CHECK_THAT(robot.text(), has(blunder + " loses"));
  robot.click("review.show-why");
  CHECK_THAT(robot.text(), has(blunder + "??"));
  robot.click("review.show-why");
  CHECK_THAT(robot.text(), has("Why not") && has("After " + blunder));
  CHECK(robot.flaws().empty());
}

TEST_CASE("Puzzles are set and solved under the villages' rules") {
  const Desk desk;
  // With a goat to spare, the goats of small-piles hardly ever have just one good move.
  const PlainSolver solver(
      GENERATE(small_piles_game().with({.captures_to_win = 1}), small_compulsory_game()));
  const Game& game = solver.game();
  CAPTURE(game.name());
  Robot robot = desk.open(game);
  robot.click("home.puzzles");
  const Position set =
      position_shown(robot, game, robot.shows("igers to") ? Side::tigers : Side::goats);
  robot.play(format_move(game, rate_moves(solver, set).front().move));
  CHECK_THAT(robot.text(), has("Right. Go on") || has("Solved!"));
}

}  // namespace bagh::viewer
