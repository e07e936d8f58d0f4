// The book, practice, drills, the score and files of puzzles, by injected input.

#include <algorithm>
#include <chrono>

#include "analysis/explorer/book.hpp"
#include "engine/play/seating.hpp"
#include "engine/players/draw_policy.hpp"
#include "io/text.hpp"
#include "support/small_oracle.hpp"
#include "support/sought_position.hpp"
#include "support/words.hpp"
#include "viewer/desk.hpp"
#include "viewer/screens/training_screens.hpp"

namespace bagh::viewer {
namespace {

const Game& trained_game() {
  return small_oracle().game();
}

Position draw_at_risk() {
  static const Position position = position_to_err_in(small_oracle(), Side::goats, Value::draw());
  return position;
}

std::string best_in(const Position& position) {
  return format_move(trained_game(), rate_moves(small_oracle(), position).front().move);
}

std::string worst_in(const Position& position) {
  return format_move(trained_game(), rate_moves(small_oracle(), position).back().move);
}

/// The goats are the person's.
void keep_game(const Desk& desk, Record record, Level level) {
  write_seating(record, {Side::goats, level});
  record.set_tag("Date", "2025-03-14 10:00");
  create_directories(desk.paths.state / "games");
  desk.home.write("state/games/kept.txt", format_record(record));
}

void keep_lost_game(const Desk& desk) {
  Record record(trained_game(), draw_at_risk(),
                std::array{rate_moves(small_oracle(), draw_at_risk()).back().move});
  record.result = Winner::tigers;
  keep_game(desk, record, Level::club);
}

void let_time_pass(Robot& robot, std::chrono::seconds time) {
  TrainingLink& training = robot.window().app().training;
  training.set_clock([then = training.now() + time] { return then; });
  robot.settle();
}

/// Goes on with drawing steps to new positions, until the tigers' next move earns the offer.
bool wander_in_draw(LiveGame& live) {
  const std::vector<RatedMove> moves = rate_moves(small_oracle(), live.position());
  if (live.quiet_plies() == plies_before_draw_offer - 1) {
    return std::ranges::none_of(moves, [](const RatedMove& each) { return each.move.is_kill(); });
  }
  for (const RatedMove& each : moves) {
    if (each.value.winner == Winner::draw && !each.move.is_kill() &&
        live.history().occurrences(each.position) == 0) {
      live.play(each.move);
      if (wander_in_draw(live)) {
        return true;
      }
      live.undo();
    }
  }
  return false;
}

}  // namespace

TEST_CASE("The book gives each move its goats, and follows one") {
  const Desk desk;
  Robot robot = desk.open(trained_game(), GENERATE(least_canvas, tall_window));
  CHECK(robot.flaws().empty());
  robot.click("home.openings");
  const BookMove first = book_moves(small_oracle(), trained_game().start()).front();
  const std::string name = format_move(trained_game(), first.move);
  CHECK_THAT(robot.text_in(name), has(format_move(trained_game(), first.mirrors.at(0))));
  robot.click(name);
  CHECK_THAT(robot.text(), has("goat on " + name));
  robot.click("play.undo");
  CHECK_THAT(robot.text(), !has("goat on " + name));

  App& app = robot.window().app();
  app.navigator.push(book_screen(app, trained_game(), draw_at_risk()));
  robot.settle();
  const BookMove safest = book_moves(small_oracle(), draw_at_risk()).front();
  CHECK_THAT(robot.text_in(format_move(trained_game(), safest.move)), has(describe(safest.value)));
  CHECK_THAT(robot.text(), has("to spare"));
  CHECK_THAT(robot.text_in(worst_in(draw_at_risk())), has("Tigers win in"));
  CHECK(robot.flaws().empty());
}

TEST_CASE("In practice a losing move ends the try, is explained, and can be tried again") {
  const Desk desk;
  Robot robot = desk.open(trained_game(), GENERATE(least_canvas, tall_window));
  start_practice(robot.window().app(), trained_game(), draw_at_risk());
  robot.settle();
  CHECK_THAT(robot.text(), has("Hold the draw") && has("20 plies to go"));
  robot.play(worst_in(draw_at_risk()));
  CHECK_THAT(robot.text(), has(worst_in(draw_at_risk()) + " loses") && has("in 10 minutes"));
  CHECK(robot.flaws().empty());
  robot.click("review.show-why");
  CHECK_THAT(robot.text(), has("??"));
  robot.press({Key::escape});
  robot.click("play.retry");
  for (int turn = 0; turn < 10 && !robot.can_use("button.done"); ++turn) {
    robot.play(best_in(position_shown(robot, trained_game(), Side::goats)));
  }
  CHECK_THAT(robot.text(), has("Draw held"));
  robot.click("button.done");
  CHECK_FALSE(robot.can_use("drill.start"));
  let_time_pass(robot, std::chrono::minutes(10));
  CHECK_THAT(robot.text(), has("1 position is due"));
}

TEST_CASE("Practice from the start or a set-up gives the person the side that wins") {
  const Desk desk;
  const Game game = built_in_game("len-choa");
  const PlainSolver solver(game);
  Robot robot = desk.open(game);
  robot.click("home.practice");
  if (GENERATE(true, false)) {
    robot.click("practice.from-start");
  } else {
    robot.click("practice.from-set-up");
    robot.click("practice.this");
  }
  CHECK_THAT(robot.text(), has("Convert the win") && has("you win in 13 plies"));
  for (int turn = 0; turn < 7; ++turn) {
    const Position position = position_shown(robot, game, Side::goats);
    robot.play(format_move(game, rate_moves(solver, position).front().move));
  }
  CHECK_THAT(robot.text(), has("You have won"));
}

TEST_CASE("A blunder from a game comes back at growing intervals until it is learnt") {
  const Desk desk;
  keep_lost_game(desk);
  Robot robot = desk.open(trained_game());
  for (const int days : {1, 3, 10}) {
    robot.click("drill.start");
    CHECK_THAT(robot.text(), has("In a game you played " + worst_in(draw_at_risk())));
    robot.play(best_in(draw_at_risk()));
    CHECK_THAT(robot.text(), has("comes back in " + count_of(days, "day")));
    robot.click("button.done");
    CHECK_FALSE(robot.can_use("drill.start"));
    let_time_pass(robot, std::chrono::days(days));
  }
  robot.click("drill.start");
  robot.play(best_in(draw_at_risk()));
  CHECK_THAT(robot.text(), has("You have learnt"));
  Robot later = desk.open(trained_game());
  let_time_pass(later, std::chrono::days(100));
  CHECK_FALSE(later.can_use("drill.start"));
}

TEST_CASE("Two windows keep each other's drills, beside a spoilt line") {
  const Desk desk;
  create_directories(desk.paths.state);
  desk.home.write("state/training.txt", "bagh training 1\n{\"rules\":\"cut sho\n");
  Robot first = desk.open(trained_game());
  Robot second = desk.open(trained_game());
  for (const auto& [robot, side] : {std::pair(&first, Side::tigers), {&second, Side::goats}}) {
    robot->click("home.puzzles");
    robot->click("side." + std::string(name_of(side)));
    robot->play(worst_in(position_shown(*robot, trained_game(), side)));
  }
  Robot later = desk.open(trained_game());
  let_time_pass(later, std::chrono::hours(1));
  CHECK_THAT(later.text(), has("2 positions are due"));
  later.click("drill.start");
  CHECK_THAT(later.text(), has("You got this puzzle wrong") && has("1 of 2"));
  later.click("drill.skip");
  CHECK_THAT(later.text(), has("Your mistakes: 2 of 2"));
  CHECK_THAT(bytes_of(desk.paths.state / "training.txt"), has("cut sho\n"));
}

TEST_CASE("Your games shows the score by side, level and month, without a deleted game") {
  const Desk desk;
  keep_lost_game(desk);
  Robot robot = desk.open(trained_game(), GENERATE(least_canvas, tall_window));
  CHECK(robot.flaws().empty());
  robot.click("home.games");
  CHECK(robot.flaws().empty());
  robot.click("score.tab");
  CHECK_THAT(robot.text(), has("Goats against Club\n0 won, 0 drawn, 1 lost\n1 blunder in 1 game") &&
                               has("In 2025-03"));
  CHECK(robot.flaws().empty());
  robot.click("games.tab");
  robot.click("button.delete");
  robot.click("games.delete-yes");
  robot.click("score.tab");
  CHECK_THAT(robot.text(), has("Play the computer to start your score"));
}

TEST_CASE("A released file of puzzles opens, and a puzzle's count goes down as it is played") {
  const Desk desk;
  Robot robot = desk.open(built_in_game("len-choa"), GENERATE(least_canvas, tall_window));
  copy(source_folder() / "tests/fixtures/puzzles.jsonl", desk.home.path() / "puzzles.json");
  robot.send(FileDrop{desk.home.path() / "puzzles.json"});
  CHECK_THAT(robot.text(), has("Puzzle 1 of 4") && has("win in 13 plies"));
  robot.click("puzzle.next");
  robot.play("D1");
  CHECK_THAT(robot.text(), has("Goats to move and win in 7 plies"));
  CHECK(robot.flaws().empty());
  robot.click("puzzle.next");
  robot.play("C3C2");
  CHECK_THAT(robot.text(), has("Solved!"));
}

TEST_CASE("A puzzle from a file is not set if the database does not bear it out") {
  const Desk desk;
  Robot robot = desk.open("len-choa");
  const std::string text = R"({"position":"start","goal":"win","depth":1,"solution":["B2"]})";
  robot.send(FileDrop{desk.home.write("puzzles.txt", text)});
  CHECK_THAT(robot.text(), has("This puzzle is not sound"));
}

TEST_CASE("The puzzles that were solved in the released version still count") {
  const Desk desk;
  create_directories(desk.paths.state);
  copy(source_folder() / "tests/fixtures/solved-puzzles.txt", desk.paths.state);
  Robot robot = desk.open(trained_game());
  robot.click("home.puzzles");
  CHECK_THAT(robot.text(), has("2 solved so far"));
}

TEST_CASE("With no database the coach warns of a lost goat, and says that it is not proven") {
  const Desk desk;
  Robot robot = desk.open(built_in_game("bagh-chal"), GENERATE(least_canvas, tall_window));
  robot.click("home.goat");
  robot.click("play.coach-is-off");
  robot.play("B1");
  CHECK_THAT(robot.text(), has("loses a goat") && has("not proven"));
  CHECK(robot.flaws().empty());
  robot.click("play.take-back");
  CHECK(robot.text_in("shed") == "20");
}

TEST_CASE("The computer offers a draw after a long drawn spell, which can be taken or declined") {
  const Desk desk;
  LiveGame live(trained_game());
  sought_position(trained_game(), [&](const Position& position) {
    if (position.shed > 0 || position.to_move != Side::goats ||
        small_oracle().value(position).winner != Winner::draw) {
      return false;
    }
    live = LiveGame(trained_game(), position);
    return wander_in_draw(live);
  });
  keep_game(desk, live.to_record(), Level::perfect);
  Robot robot = desk.open(trained_game(), GENERATE(least_canvas, tall_window));
  robot.click("home.continue");
  CHECK_THAT(robot.text(), has("The computer offers you a draw."));
  CHECK(robot.flaws().empty());
  const bool accepts = GENERATE(true, false);
  robot.click(accepts ? "play.accept-draw" : "play.on");
  CHECK_THAT(robot.text(), !has("offers you") && has(accepts ? "Review game" : "Latest moves"));
  CHECK(desk.kept_games().at(0).record.result ==
        (accepts ? std::optional(Winner::draw) : std::nullopt));
  CHECK(robot.flaws().empty());
}

}  // namespace bagh::viewer
