// Learning from a game's mistakes in the window, by injected input.

#include "analysis/review/story_words.hpp"
#include "engine/records/record_reader.hpp"
#include "engine/rules/moves.hpp"
#include "support/plain_solver.hpp"
#include "support/samples.hpp"
#include "support/words.hpp"
#include "viewer/desk.hpp"

namespace bagh::viewer {
namespace {

/// A drawn position in which the goats have a move that loses slowly, with a goat still to spare.
struct Pitfall {
  Game game = small_grid_game();
  PlainSolver solver{game};
  Position position;
  std::vector<RatedMove> moves;
  RatedMove losing;

  Pitfall() {
    for (std::mt19937_64 random(7);;) {
      position = random_position(game, random);
      moves = rate_moves(solver, position);
      const auto found = std::ranges::find_if(moves, [](const RatedMove& move) {
        return move.value.winner == Winner::tigers && move.value.plies >= 6;
      });
      if (position.to_move == Side::goats && solver.value(position).winner == Winner::draw &&
          found != moves.end()) {
        losing = *found;
        return;
      }
    }
  }

  std::string blunder() const { return format_move(game, losing.move); }
  std::string holding() const { return format_move(game, moves.front().move); }

  void review_in(Robot& robot) const {
    play_from(robot, format_position(game, position), "home.both");
    robot.play(blunder());
    robot.click("play.resign");
    robot.click("play.resign-yes");
    robot.click("button.review");
  }
};

bool has_studies(const Desk& desk) {
  return !GameLibrary(desk.paths.state / "studies").latest(1).games.empty();
}

}  // namespace

TEST_CASE("The review hides the answer until it is found, and refutes a wrong try on the board") {
  const Desk desk;
  const Pitfall pitfall;
  Robot robot = desk.open(pitfall.game, GENERATE(least_canvas, tall_window));
  pitfall.review_in(robot);
  CHECK_THAT(robot.text(),
             has(pitfall.blunder() + "??") && has("Blunder") && !has("would have held"));
  CHECK(robot.flaws().empty());

  robot.click("review.try-again");
  CHECK_THAT(robot.text(), !has("Better:") && !has(" plies"));
  robot.play(pitfall.blunder());
  CHECK_THAT(robot.text(), has("Not " + pitfall.blunder()) && has("loses") && !has("Better:"));

  CHECK(robot.flaws().empty());

  robot.click("review.try-another");
  CHECK(position_shown(robot, pitfall.game, Side::goats) == pitfall.position);
  robot.play(pitfall.holding());
  CHECK_THAT(robot.text(), has("That is it"));
  robot.click("try.back");
  CHECK_THAT(robot.text(), has("would have held"));
  CHECK_FALSE(has_studies(desk));
}

TEST_CASE("Show why sets two lines side by side, each at the moment of the cause", "[long]") {
  const Desk desk;
  const Pitfall pitfall;
  Robot robot = desk.open(pitfall.game, GENERATE(least_canvas, tall_window));
  pitfall.review_in(robot);
  robot.click("review.show-why");
  const Record played(pitfall.game, pitfall.position, std::vector{pitfall.losing.move});
  const PlainSolver solver(pitfall.game);
  const Story story = stories_of(solver, review_game(solver, played)).front().value();
  CHECK_THAT(robot.text(),
             has(said(words_for(pitfall.game, story))) && has(said(words_for(story.cause.theme))));
  CHECK(robot.flaws().empty());
  CHECK(position_shown(robot, pitfall.game, story.played.position.to_move) ==
        story.played.position);
  robot.click("why.better");
  CHECK(position_shown(robot, pitfall.game, story.better.position.to_move) ==
        story.better.position);

  CHECK_FALSE(has_studies(desk));

  robot.click("why.keep");
  robot.click("button.back");
  robot.click("tools.copy-record");
  const Record record = parse_record(robot.display().clipboard());
  CHECK(record.moves.main_line() == std::vector{pitfall.losing.move});
  CHECK(record.moves.variations_after(MoveTree::root).size() == 1);
  CHECK(record.moves.variations_after(record.moves.end_of_line()).size() == 1);
  CHECK(has_studies(desk));
}

TEST_CASE("The graph gives each move its value, and a mistake can be played on from") {
  const Desk desk;
  const Pitfall pitfall;
  Robot robot = desk.open(pitfall.game);
  pitfall.review_in(robot);
  robot.click_at(robot.box_of("review.graph").at(0.75, 0.8));
  CHECK_THAT(robot.window().ui().tip(), has(pitfall.blunder() + ": tigers win"));
  robot.click("review.play-on");
  CHECK_THAT(robot.text(), has("You are the goats"));
  CHECK(position_shown(robot, pitfall.game, Side::goats) == pitfall.position);
}

TEST_CASE("A saved review has its marks") {
  const Desk desk;
  const Pitfall pitfall;
  Robot robot = desk.open(pitfall.game);
  Record game(pitfall.game, pitfall.position, std::vector{pitfall.losing.move});
  game.result = Winner::tigers;
  const std::filesystem::path file = desk.home.write("round 1.txt", format_record(game));
  robot.send(FileDrop{file});
  robot.click("file.save-record");
  robot.click("file.save-here");
  robot.click("file.replace");
  CHECK_THAT(bytes_of(file), has(pitfall.blunder() + "??") && !has("round 1"));
}

TEST_CASE("With no database a search reviews the game, and says that it is not proven") {
  const Desk desk;
  Robot robot = desk.open(built_in_game("bagh-chal"), GENERATE(least_canvas, tall_window));
  paste_into(robot, "B1 A1C1 C3 0-1");
  CHECK_THAT(robot.text(), has("not proven") && has("B1 loses") && !has("seems to avoid"));
  CHECK(robot.can_use("solve.unlock"));
  CHECK(robot.flaws().empty());

  robot.click("review.try-again");
  robot.play("D1");
  CHECK_THAT(robot.text(), has("Not D1") && has("not proven"));
  robot.click("explore.last");
  CHECK(robot.text_in("mouth") == "1");
  robot.click("review.try-another");
  robot.play("C1");
  CHECK_THAT(robot.text(), has("That is it") && has("not proven"));

  robot.click("review.show-why");
  robot.click("explore.last");
  CHECK_THAT(robot.text(), has("tiger on C1") && has("Not proven"));
}

}  // namespace bagh::viewer
