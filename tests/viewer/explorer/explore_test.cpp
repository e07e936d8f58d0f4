// The explorer, the editor and the puzzles, by injected input.

#include "engine/notation/game_file.hpp"
#include "engine/records/record_reader.hpp"
#include "engine/rules/moves.hpp"
#include "support/plain_solver.hpp"
#include "support/samples.hpp"
#include "support/words.hpp"
#include "viewer/desk.hpp"
#include "viewer/screens/transfers.hpp"

namespace bagh::viewer {
namespace {

std::string copied(Robot& robot, std::string_view button = "tools.copy-position") {
  robot.click(button);
  return robot.display().clipboard();
}

void solve_shown_puzzle(Robot& robot, const PlainSolver& solver) {
  const Side side = robot.shows("Tigers to move") ? Side::tigers : Side::goats;
  const auto rated = [&] { return rate_moves(solver, position_shown(robot, solver.game(), side)); };
  const std::string wrong = format_move(solver.game(), rated().back().move);
  robot.play(wrong);
  CHECK_THAT(robot.text(), has("Not " + wrong));
  for (int turn = 0; turn < 50 && !robot.shows("Solved"); ++turn) {
    robot.play(format_move(solver.game(), rated().front().move));
  }
}

}  // namespace

TEST_CASE("The explorer gives every move's value, on the board and in a list") {
  const Desk desk;
  const Game game = built_in_game("huli-mane-ata");
  Robot robot = desk.open(game);
  robot.click("home.explore");
  CHECK_THAT(robot.text(), has("Goats win in 21 plies"));
  const std::vector<RatedMove> rated = rate_moves(PlainSolver(game), game.start());
  for (const RatedMove& each : rated) {
    const std::string side = each.value.winner == Winner::tigers ? "T" : "G";
    CHECK_THAT(robot.text_in("point " + format_move(game, each.move)),
               has(each.value.plies ? side + std::to_string(*each.value.plies) : "="));
  }
  const std::string best = format_move(game, rated.front().move);
  CHECK(robot.text_in("play " + best) == best + "\nG21\nGoats win in 21 plies");
  robot.hover("play " + best);
  CHECK_THAT(robot.text(), has("preview on " + best) && !has("goat on"));
  robot.click("play " + best);
  CHECK_THAT(robot.text(), has("goat on " + best) && has("Goats win in 20 plies\nTigers to move"));
}

TEST_CASE("A drawing move shows its kills, and one that lets a goat go says so") {
  const Desk desk;
  const Game game = small_grid_game();
  const PlainSolver solver(game);
  std::mt19937_64 random(3);
  Position position;
  do {
    position = random_position(game, random);
  } while (position.to_move != Side::tigers || ending_of(game, position) ||
           kills_conceded(solver.value(position), rate_moves(solver, position).back().value) != 1);
  Robot robot = desk.open(game);
  paste_into(robot, format_position(game, position));
  const std::vector<RatedMove> moves = rate_moves(solver, position);
  const int kills = moves.front().value.forced_kills.value();
  CHECK_THAT(robot.text_in("play " + format_move(game, moves.front().move)),
             has("=" + std::to_string(kills) + "\n"));
  CHECK_THAT(robot.text(), has("=" + std::to_string(kills - 1) + "?") && has("to spare"));
}

TEST_CASE("Keys walk a tree with a variation, and the graph jumps") {
  const Desk desk;
  Robot robot = desk.open("len-choa");
  robot.click("home.explore");
  robot.play("B4 A1A2");
  robot.press({Key::left});
  robot.play("A1C2 A4");
  CHECK_THAT(copied(robot, "tools.copy-record"), has("1. B4 A1A2 (1... A1C2 2. A4)"));
  robot.press({Key::home});
  CHECK(copied(robot) == "T/XXX/XXX/XXX g @6 c0");
  robot.press({Key::right});
  robot.press({Key::right});
  CHECK_THAT(robot.text(), has("tiger on C2"));
  robot.press({Key::up});
  CHECK_THAT(robot.text(), has("tiger on A2"));
  robot.click("2. A4");
  robot.click("tools.promote");
  CHECK_THAT(copied(robot, "tools.copy-record"), has("1. B4 A1C2 (1... A1A2) 2. A4"));
  robot.click_at(robot.box_of("review.graph").at(0.3, 0.5));
  CHECK(copied(robot) == "T/XXX/XXX/XGX t @5 c0");
  robot.press({Key::erase});
  CHECK_THAT(copied(robot, "tools.copy-record"), !has("B4"));
}

TEST_CASE("Space plays the best move, and the best line plays out to the end") {
  const Desk desk;
  Robot robot = desk.open("len-choa");
  robot.click("home.explore");
  robot.press({Key::space});
  CHECK_THAT(robot.text(), has("Goats win in 12 plies\nTigers to move"));
  // Straight after a typed move, it is the best move of the new position.
  robot.press({Key::home});
  for (const Event& event : {Event(Typing{"c"}), Event(Typing{"3"}), Event(KeyPress{Key::space})}) {
    robot.window().ui().send(event);
  }
  robot.settle();
  CHECK_THAT(robot.text(), has("goat on C3") && !has("tiger on A1"));
  robot.press({Key::left});
  robot.press({Key::erase});
  robot.click("tools.best-line");
  robot.wait_until([&] { return robot.shows("Goats have won"); });
  // None of it was played.
  const MoveTree tree = parse_record(copied(robot, "tools.copy-record")).moves;
  CHECK(tree.main_line().empty());
  CHECK(tree[tree.end_of_line(tree[MoveTree::root].children.at(0))].ply == 13);
}

TEST_CASE("The editor explains an impossible position, and explores a possible one") {
  const Desk desk;
  Robot robot = desk.open("len-choa");
  robot.click("home.explore");
  robot.click("tools.edit");
  robot.play("B3 C4");
  robot.click("edit.tigers");
  robot.play("A4");
  CHECK_THAT(robot.text(), has("The board has 2 tigers, but the game has 1"));
  CHECK_FALSE(robot.can_use("button.explore"));
  robot.play("A1");
  robot.drag("point A4", "point B2");
  robot.click("button.more-of things.killed");
  CHECK_THAT(robot.text(), has("The goats do not add up"));
  robot.click("button.fewer things.in-shed");
  robot.click("play.to-move tigers");
  robot.click("button.explore");
  CHECK(copied(robot) == "X/XTX/XGX/XXG t @3 c1");
  robot.click("tools.mirror");
  CHECK(copied(robot) == "X/XTX/XGX/GXX t @3 c1");
  CHECK_FALSE(robot.can_use("tools.rotate"));
}

TEST_CASE("A paste is read in any notation, and a bad one is refused with nothing lost") {
  const Desk desk;
  Robot robot = desk.open();
  paste_into(robot, "\uFEFF B3B/5/2G2/5/B3B B 1\r\n");
  CHECK_THAT(robot.text(), has("Read as bagh-chal") && has("goat on C3"));
  paste_into(robot, "1. G33 junk");
  CHECK_THAT(robot.text(), has("'junk'") && has("Open 1 ply") && has("goat on C3"));
  robot.click("button.cancel");
  paste_into(robot, "TXXXT/XXXXX/XXTXX/XXXXX/TXXXT g @20 c0");
  CHECK_THAT(robot.text(), has("5 tigers") && has("goat on C3"));
  paste_into(robot, "b1 a1c1");
  robot.click("tools.rotate");
  CHECK(copied(robot) == "TXXXX/XXXXX/XXXXT/XXXXX/TXXXT g @19 c1");
}

TEST_CASE("A dropped file of records is listed, bad ones with their reason") {
  const Desk desk;
  Robot robot = desk.open();
  robot.send(FileDrop{
      desk.home.write("club night.txt",
                      "[Game \"bagh-chal\"]\r\n1. B1 A1C2\r\n\r\n[Round \"2\"]\r\n1. A1\r\n\r\n"
                      "[Game \"len-choa\"]\r\n1. B4 {100%s ##sure \x1b} A1A2\r\n")});
  CHECK_THAT(robot.text(), has("A1 and C2 are not on one line"));
  CHECK(robot.can_use("open.numbered 1"));
  CHECK_FALSE(robot.can_use("open.numbered 2"));
  robot.click("open.numbered 3");
  CHECK_THAT(robot.text(), has("tiger on A2") && has("100%s\n##sure\n\\x1b"));
}

TEST_CASE("A user's own game file can be dropped, played, and is remembered") {
  const Desk desk;
  const Game grid = small_grid_game();
  std::string json = format_game(grid);
  json.replace(json.find(grid.name()), grid.name().size(), "my ##board %s");
  desk.open().send(FileDrop{desk.home.write("mine.json", json)});
  Robot robot = desk.open();
  robot.click("home.tiger");
  CHECK_THAT(robot.text(), has("my ##board %s\n") && has("· Perfect") && has("Your move"));
}

TEST_CASE("Puzzles refuse a wrong move, and two windows both keep what they solve", "[long]") {
  const Desk desk;
  const Game game = small_grid_game();
  const PlainSolver solver(game);
  Robot first = desk.open(game);
  Robot second = desk.open(game);
  first.click("home.puzzles");
  first.click("side.tigers");
  second.click("home.puzzles");
  second.click("side.goats");
  CHECK_THAT(first.text(), has("Tigers to move"));
  CHECK_THAT(second.text(), has("Goats to move"));
  solve_shown_puzzle(first, solver);
  solve_shown_puzzle(second, solver);
  CHECK_THAT(second.text(), has("Solved!"));

  Robot later = desk.open(game);
  later.click("home.puzzles");
  CHECK_THAT(later.text(), has("2 solved so far") && has("Goats to move"));
}

TEST_CASE("A game played on past a third repetition is reviewed, with a note") {
  const Desk desk;
  Robot robot = desk.open("len-choa");
  paste_into(robot, R"([Game "len-choa"] [Position "T/3/GGG/GGG g @0 c0"]
                       A3A2 A1C2 A2A3 C2A1 A3A2 A1C2 A2A3 C2A1 A3A2)");
  robot.click("review.title");
  CHECK_THAT(robot.text(), has("5 moves: ") && has("play went on"));
}

TEST_CASE("A game that ended on the board is not called unfinished for want of a result") {
  const std::string start = R"([Position "TGXXT/XXXXX/XXXXX/XXXXX/TXGXT t @14 c4"] )";
  CHECK(said(progress_of(parse_record(start + "A1C1"))) == "Tigers won in 1 ply");
  CHECK(said(progress_of(parse_record(start + "A1A2"))) == "Unfinished, 1 ply");
}

}  // namespace bagh::viewer
