// Text, messages and pieces have room, in a wide window and in a tall one.

#include "viewer/board/board_layout.hpp"
#include "viewer/desk.hpp"
#include "viewer/dialogs/dialogs.hpp"

namespace bagh::viewer {

TEST_CASE("No text is cut and no button covered while playing, whatever the window's shape") {
  const Desk desk;
  Robot robot = desk.open(built_in_game("aadu-puli-aatam"), GENERATE(least_canvas, tall_window));
  App& app = robot.window().app();
  play_from(robot, "start", "home.both");
  for (const std::string clause : {"one", "two", "three"}) {
    app.notices.warn(clause + ": a notice that is long enough to reach across half of the window");
  }
  robot.hover("play.hint");
  CHECK_THAT(robot.text(), has("three: a notice") && has("Ctrl+H"));
  CHECK(robot.flaws().empty());
  robot.click("solve.unlock");
  CHECK_THAT(robot.text(), has("on this computer"));
  CHECK(robot.flaws().empty());
  robot.click("button.cancel");
  robot.click("home.rules");
  CHECK_THAT(robot.text(), has("A ply is one move by one side"));
  CHECK(robot.flaws().empty());
  app.navigator.open_dialog(games_dialog(app));
  robot.settle();
  CHECK(robot.flaws().empty());
}

TEST_CASE("The Robot reports text that is cut, and the pointer shows it whole") {
  const Desk desk;
  Robot robot = desk.open("len-choa");
  App& app = robot.window().app();
  const std::string name(150, 'w');
  app.navigator.open_dialog(list_dialog(app, say("notes.names"), {{name, {}, [] {}}}));
  robot.settle();
  CHECK(robot.flaws() == "\"" + name + "\" is cut short\n");
  robot.send(PointerMove{robot.box_of(name).at(0.5, 0.3)});
  CHECK(robot.window().ui().messages().at(0).text == name);
}

TEST_CASE("On the 23-point board the pieces are large, the lines straight and the names clear") {
  const Game game = built_in_game("aadu-puli-aatam");
  const Board& board = game.board();
  const BoardLayout layout(board, {0, 0, 560, 560});
  CHECK(layout.piece_size() > 50);
  for (const Point point : board.points()) {
    const Vec2 label = layout.label_place(point, true);
    for (const Point other : board.points()) {
      CHECK((label - layout[other]).length() > layout.piece_size() / 2 + 10);
      CHECK((other == point || (label - layout.label_place(other, true)).length() > 22));
    }
    for (const Point next : board.steps(point)) {
      const Vec2 along = (layout[next] - layout[point]).unit();
      const Vec2 away = label - layout[point];
      CHECK((away.dot(along) < 0 || std::abs(away.dot(along.perpendicular())) > 12));
    }
    for (const Jump jump : board.jumps(point)) {
      const Vec2 across = (layout[jump.to] - layout[point]).unit().perpendicular();
      CHECK(std::abs((layout[jump.over] - layout[point]).dot(across)) < 0.01);
    }
  }
}

}  // namespace bagh::viewer
