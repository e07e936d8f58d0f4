#include "viewer/desk.hpp"

namespace bagh::viewer {
namespace {

TEST_CASE("A pack that is dropped on the window is played by, and nothing is solved for it") {
  const Desk desk;
  const std::string pack = bytes_of(source_folder() / "tests/fixtures/star.baghpack");
  Robot robot = desk.open();

  robot.send(FileDrop{desk.home.write("cut.baghpack", pack.substr(0, 300))});
  CHECK_THAT(robot.text(), has("is damaged"));

  robot.send(FileDrop{desk.home.write("download", pack)});
  CHECK_THAT(robot.text(), has("The pack unlocks perfect play"));
  robot.click("home.tiger");
  CHECK_THAT(robot.text(), has("· Perfect") && has("Your move"));
  CHECK(!exists(desk.paths.databases));
}

}  // namespace
}  // namespace bagh::viewer
