// Playing and studying where repetition is banned.

#include <random>

#include "support/samples.hpp"
#include "viewer/desk.hpp"
#include "viewer/screens/screens.hpp"

namespace bagh::viewer {
namespace {

LiveGame game_ended_by_ban() {
  for (std::mt19937_64 random(1);;) {
    LiveGame live(small_piles_game(), Repetition::ban);
    while (!live.is_over()) {
      const std::vector<Move> moves = live.allowed_moves();
      live.play(moves[random() % moves.size()]);
    }
    if (live.result()->cause == GameResult::Cause::ban) {
      return live;
    }
  }
}

}  // namespace

TEST_CASE("A banned move is marked, not offered and explained, in play and in the explorer") {
  const Desk desk;
  {
    Robot robot = desk.open(small_piles_game());
    robot.window().app().use_repetition(Repetition::ban);
    robot.click("home.both");
    robot.play("A2A3 B1C1 A3A4 C1B1");
  }
  // The kept game has the rule, whatever this window's is.
  Robot robot = desk.open(small_piles_game());
  robot.click("home.continue");
  CHECK_THAT(robot.text(), has("small-piles, no repeats") && has("repeat a position is banned"));
  const auto try_to_repeat = [&] {
    robot.click("point A4");
    CHECK_THAT(robot.text(), has("banned A3") && has("target B4") && !has("target A3"));
    robot.click("point A3");
    CHECK_THAT(robot.text(), has("A4A3 would repeat a position") && has("goat on A4"));
  };
  try_to_repeat();
  robot.click("play.hint");
  CHECK_THAT(robot.text(), has("ignoring the ban"));

  robot.click("home.explore");
  CHECK_THAT(robot.text(), has("Goats to move (ignoring the ban)") && !has("A4A3"));
  try_to_repeat();
  robot.click("tools.best-line");
  robot.click("review.title");
  CHECK_THAT(robot.text(), has("ignore the ban"));
  CHECK(robot.flaws().empty());
  const KeptGames studies = GameLibrary(desk.paths.state / "studies").latest(1);
  CHECK(studies.games.at(0).record.repetition == Repetition::ban);
}

TEST_CASE("Under the ban a side with no move left loses, and the next game has the ban too") {
  const Desk desk;
  LiveGame live = game_ended_by_ban();
  const std::string last = format_move(live.game(), live.last_move().value());
  const std::string cause =
      "very move of the " + std::string(name_of(live.to_move())) + " would repeat a position";
  live.undo();
  Robot robot = desk.open(live.game());
  App& app = robot.window().app();
  app.navigator.push(play_screen(app, live, {}));
  robot.settle();
  robot.play(last);
  CHECK_THAT(robot.text(), has(cause) && has(" win\n"));
  CHECK(desk.kept_games().front().record.result == as_winner(live.to_move()));
  robot.click("home.explore");
  CHECK_THAT(robot.text(), has(cause) && has(" have won"));
  CHECK_FALSE(robot.can_use("tools.best-line"));
  robot.click("button.back");
  robot.click("play.again");
  CHECK_THAT(robot.text(), has("no repeats"));
}

TEST_CASE("Under the ban the top level is not called perfect") {
  const Desk desk;
  Robot robot = desk.open(GENERATE(small_piles_game(), built_in_game("bagh-chal")));
  robot.window().app().use_repetition(Repetition::ban);
  robot.click("home.level");
  CHECK_THAT(robot.text(), has("Strongest") && !has("erfect"));
  robot.click("button.cancel");
  paste_into(robot, "start");
  CHECK_THAT(robot.text(), has("no repeats") && has("Goats to move") && !has("Perfect"));
  robot.click("explore.play-here");
  robot.click("home.goat");
  CHECK_THAT(robot.text(), has("You are the goats") && !has("erfect"));
  robot.click("home.rules");
  CHECK_THAT(robot.text(), has("No move may bring back") && has("no repeats") && !has("Perfect"));
  CHECK(robot.flaws().empty());
}

}  // namespace bagh::viewer
