// Playing a game in the window, by injected input.

#include "engine/rules/moves.hpp"
#include "support/generators.hpp"
#include "support/plain_solver.hpp"
#include "support/property.hpp"
#include "support/sought_position.hpp"
#include "viewer/board/board_layout.hpp"
#include "viewer/desk.hpp"

namespace bagh::viewer {
namespace {

void play_best_to_the_end(Robot& robot, const Game& game, Side side) {
  const PlainSolver solver(game);
  for (int turn = 0; turn < 100 && !robot.can_use("button.review"); ++turn) {
    const Position position = position_shown(robot, game, side);
    robot.play(format_move(game, rate_moves(solver, position).front().move));
  }
}

}  // namespace

TEST_CASE("With no database each of the three buttons starts a game, and none is called perfect") {
  const Desk desk;
  Robot robot = desk.open();
  CHECK_THAT(robot.text(), has("Bagh-Bakri\n") && has("Perfect (locked)") && has("How to play"));

  robot.click("home.tiger");
  CHECK_THAT(robot.text(), has("tigers · Casual") && has("Your move"));
  CHECK(robot.text_in("shed") == "16");
  robot.click("play.hint");
  CHECK_THAT(robot.text(), has("Hint: ") && has("by search") && !has("· Perfect"));
  CHECK(desk.kept_games().front().record.tag("Level") == "casual");

  robot.click("button.menu");
  robot.click("home.goat");
  CHECK_THAT(robot.text(), has("goats · Casual"));
  CHECK(robot.can_use("solve.unlock"));
  robot.click("button.menu");
  robot.click("home.both");
  CHECK_THAT(robot.text(), has("Two players") && has("Goats to move"));
}

TEST_CASE("A quick game is solved on first use, and the best goats beat perfect tigers in it") {
  const Desk desk;
  const Game game = built_in_game("len-choa");
  Robot robot = desk.open(game);
  CHECK_FALSE(robot.can_use("solve.unlock"));
  robot.click("home.goat");
  CHECK_THAT(robot.text(), has("· Perfect"));
  play_best_to_the_end(robot, game, Side::goats);
  CHECK_THAT(robot.text(), has("Goats win\n") && has("trapped. Well played!") && has("trapped on"));
  // Its start is a win in 13 plies, and the loser delays.
  CHECK(desk.kept_games().front().record.moves.main_line().size() == 13);
}

TEST_CASE("A game as tiger runs to its end, and is kept for review") {
  const Desk desk;
  const Game game = built_in_game("huli-mane-ata");
  Robot robot = desk.open(game);
  robot.click("home.tiger");
  play_best_to_the_end(robot, game, Side::tigers);
  CHECK_THAT(robot.text(), has("Goats win\n") && !has("Well played"));
  robot.click("button.menu");
  CHECK_FALSE(robot.can_use("home.continue"));
  robot.click("home.games");
  CHECK_THAT(robot.text(), has("Huli Mane Ata: Goats won in 21 plies"));
  robot.click("review.title");
  CHECK_THAT(robot.text(), has("Neither side gave up the result"));
}

TEST_CASE("Two players' game ends at the fifth kill, and the shed and the mouth keep count") {
  const Desk desk;
  Robot robot = desk.open("bagh-chal");
  robot.click("home.both");
  for (int kills = 1; kills <= 5; ++kills) {
    robot.drag("shed", "point B1");
    CHECK(robot.text_in("shed") == std::to_string(20 - kills));
    CHECK_THAT(robot.text(), has("goat on B1") && has("last move to B1"));
    robot.play(kills % 2 == 1 ? "A1C1" : "C1A1");
    CHECK(robot.text_in("mouth") == std::to_string(kills));
  }
  CHECK_THAT(robot.text(), has("Tigers win\n") && has("killed 5 goats"));
  robot.play("C3");
  CHECK_THAT(robot.text(), has("The game is over") && !has("goat on C3"));
}

TEST_CASE("A killed goat is counted only when it reaches the mouth, and then the window sleeps") {
  const Desk desk;
  Robot robot = desk.open("bagh-chal");
  robot.click("home.both");
  robot.play("B1 A1");
  CHECK_THAT(robot.text(),
             has("target C1") && has("target A2") && has("target B2") && !has("target B1"));
  robot.window().ui().send(ButtonChange{robot.box_of("point C1").centre(), true});
  robot.step(0.01);
  robot.step(0.01);
  robot.step(0.4);
  CHECK_THAT(robot.text(), has("tiger on C1") && !has("goat on B1"));
  CHECK(robot.text_in("mouth") == "0");
  robot.settle();
  CHECK(robot.text_in("mouth") == "1");
  CHECK(std::isinf(robot.window().ui().next_frame_time()));
}

TEST_CASE("In bagh-bakri the window counts down the four opening goats") {
  const Desk desk;
  Robot robot = desk.open();
  robot.click("home.goat");
  CHECK_THAT(robot.text(), has("before the tigers move: 4"));
  robot.play("C1 A3 E3");
  CHECK_THAT(robot.text(), has("tigers move: 1") && has("last move to E3"));
  robot.play("C5");
  CHECK(desk.kept_games().front().record.moves.main_line().size() == 5);
}

namespace {

std::string answer_to_first_click(const Game& game, Point point) {
  const std::string& name = game.board().name(point);
  const Position start = game.start();
  if (start.to_move == Side::goats && start.shed > 0) {
    return start.tigers.contains(point) ? name + " is taken by a tiger" : "goat on " + name;
  }
  if (start.pieces(start.to_move).contains(point)) {
    return "in hand on " + name;
  }
  return start.occupied().contains(point) ? name + " holds a" : "First choose a";
}

}  // namespace

TEST_CASE("Every point of every board responds to a click, at several window sizes", "[long]") {
  const Desk desk;
  const Vec2 pixels = GENERATE(Vec2{600, 400}, Vec2{1366, 700}, Vec2{900, 1400});
  Robot robot = desk.open(std::nullopt, pixels);
  for (const CatalogEntry& entry : catalog()) {
    robot.click("home.game");
    robot.click("game." + std::string(entry.name));
    robot.click("home.both");
    const Game game = built_in_game(entry.name);
    for (const Point point : game.board().points()) {
      const std::string& name = game.board().name(point);
      CAPTURE(entry.name, pixels.x);
      CHECK(robot.box_of("point " + name).right() < robot.box_of("shed").x);
      robot.play(name);
      CHECK_THAT(robot.text(), has(answer_to_first_click(game, point)));
      robot.press(control(Key::z));
      robot.click_at({1, 1});
    }
    robot.click("button.menu");
  }
}

TEST_CASE("On any board the arrow keys reach every point") {
  check_property(60, rc::gen::oneOf(gen::built_in_games(), gen::games(16)), [](const Game& game) {
    const BoardLayout layout(game.board(), {0, 0, 600, 600});
    PointSet reached = PointSet::of(point_at(0));
    for (int round = 0; round < max_points; ++round) {
      for (const Point point : PointSet(reached)) {
        for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
          reached = reached.with(layout.neighbour(point, way));
        }
      }
    }
    return reached.size() == game.board().size();
  });
}

TEST_CASE("An illegal move snaps back with its reason") {
  const Desk desk;
  Robot robot = desk.open("bagh-chal");
  robot.click("home.both");
  robot.drag("shed", "point A1");
  CHECK_THAT(robot.text(), has("A1 is taken by a tiger"));
  CHECK(robot.text_in("shed") == "20");
  robot.play("B1");
  robot.drag("point A1", "point C2");
  CHECK_THAT(robot.text(), has("A1 and C2 are not on one line") && has("tiger on A1"));
  robot.click("shed");
  CHECK_THAT(robot.text(), has("It is the tigers' turn"));
  robot.drag("point E5", "point E4");
  robot.drag("point B1", "point B2");
  CHECK_THAT(robot.text(), has("Goats cannot step while 19 are in the shed") && has("goat on B1"));
}

TEST_CASE("A game can be started and played from the keyboard alone") {
  const Desk desk;
  Robot robot = desk.open("bagh-chal");
  for (const Key key : {Key::tab, Key::tab, Key::tab, Key::enter, Key::up, Key::up, Key::enter}) {
    robot.press({key});
  }
  CHECK_THAT(robot.text(), has("Two players") && has("goat on C2"));
  robot.type("a1 B2");
  CHECK_THAT(robot.text(), has("tiger on B2"));
  robot.press(control(Key::z));
  CHECK_THAT(robot.text(), has("tiger on A1"));
  robot.press(control(Key::y));
  CHECK_THAT(robot.text(), has("tiger on B2"));
}

TEST_CASE("Trapped tigers and blocked goats end the game, with the reason") {
  const Desk desk;
  Robot robot = desk.open("bagh-chal");
  play_from(robot, "TGGGT/GGXGG/GXXXG/GGXGG/TGGGT g @4 c0", "home.both");
  robot.play("C3");
  CHECK_THAT(robot.text(),
             has("Goats win\n") && has("The tigers are trapped") && has("trapped on E5"));
  robot.click("button.menu");
  play_from(robot, "TXGGG/TTGGG/GGGGG/GGGGG/GGGGT t @0 c0", "home.both");
  robot.play("A1B1");
  CHECK_THAT(robot.text(), has("Tigers win\n") && has("The goats have no move"));
}

TEST_CASE("The computer moves even when every move loses") {
  const Desk desk;
  Robot robot = desk.open("bagh-chal");
  play_from(robot, "TGXXT/XXXXX/XXXXX/XXXXX/TXXGT g @14 c4", "home.tiger");
  CHECK_THAT(robot.text(), has("Your move"));
  CHECK(robot.text_in("shed") == "13");
}

TEST_CASE("Undo against the computer takes back a whole turn, and resigning asks first") {
  const Desk desk;
  Robot robot = desk.open("len-choa");
  robot.click("home.goat");
  CHECK_FALSE(robot.can_use("play.undo"));
  robot.play("B4");
  robot.click("play.undo");
  CHECK_THAT(robot.text(), has("tiger on A1") && !has("goat on"));
  robot.click("play.redo");
  CHECK_THAT(robot.text(), has("goat on B4") && has("Your move"));
  robot.click("play.resign");
  robot.click("button.cancel");
  CHECK_FALSE(robot.shows("resigned"));
  robot.click("play.resign");
  robot.click("play.resign-yes");
  CHECK_THAT(robot.text(), has("Tigers win\n") && has("The goats resigned"));

  robot.click("play.undo");
  const std::vector<KeptGame> kept = desk.kept_games();
  REQUIRE(kept.size() == 2);
  CHECK(kept[0].record.result.has_value() != kept[1].record.result.has_value());
}

TEST_CASE("The coach holds the computer back, and offers to take a losing move back") {
  const Desk desk;
  const Game game = built_in_game("len-choa");
  const PlainSolver solver(game);
  const auto worst = [&](const Position& position) { return rate_moves(solver, position).back(); };
  const Position start = sought_position(game, [&](const Position& position) {
    return position.to_move == Side::goats && solver.value(position).winner == Winner::goats &&
           worst(position).value.winner == Winner::tigers && worst(position).value.plies > 1;
  });
  Robot robot = desk.open(game);
  play_from(robot, format_position(game, start), "home.goat");
  robot.click("play.coach-is-off");
  robot.play(format_move(game, worst(start).move));
  CHECK_THAT(robot.text(), has("That move loses"));
  CHECK(position_shown(robot, game, Side::tigers) == worst(start).position);
  robot.click("button.menu");
  robot.click("home.continue");
  CHECK_THAT(robot.text(), has("That move loses"));
  robot.click("play.take-back");
  CHECK(position_shown(robot, game, Side::goats) == start);
}

TEST_CASE("A draw is refused while goats are in the shed, and against perfect play is a feat") {
  const Desk desk;
  const Game game = built_in_game("huli-mane-ata").with({.goats = 3, .captures_to_win = 3});
  const PlainSolver solver(game);
  REQUIRE(solver.value(game.start()).winner == Winner::draw);
  Robot robot = desk.open(game);
  robot.click("home.goat");
  robot.click("play.offer-draw");
  CHECK_THAT(robot.text(), has("The computer declines"));
  while (robot.text_in("shed") != "0") {
    const Position position = position_shown(robot, game, Side::goats);
    robot.play(format_move(game, rate_moves(solver, position).front().move));
  }
  robot.click("play.offer-draw");
  CHECK_THAT(robot.text(), has("You held perfect play to a draw!"));
}

TEST_CASE("How to play gives the numbers of the chosen game") {
  const Desk desk;
  Robot robot = desk.open("adu-huli");
  robot.click("home.rules");
  CHECK_THAT(robot.text(), has("with 15 in the shed") && has("With 6 kills") && has("our choices"));
  CHECK_FALSE(robot.can_use("home.tiger"));
  robot.press({Key::escape});
  CHECK(robot.can_use("home.tiger"));
}

}  // namespace bagh::viewer
