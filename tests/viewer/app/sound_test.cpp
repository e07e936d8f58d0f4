#include "support/catch.hpp"
#include "viewer/desk.hpp"

namespace bagh::viewer {
namespace {

TEST_CASE("A move, a kill and the end each have their sound, until the switch is off") {
  const Desk desk;
  {
    Robot robot = desk.open("huli-mane-ata");
    robot.click("home.both");
    CHECK(robot.window().take_sound() == std::nullopt);
    robot.play("B2");
    CHECK(robot.window().take_sound() == Sound::move);
    robot.play("A1B3");
    CHECK(robot.window().take_sound() == Sound::kill);
    robot.play("B4 B3A3 A2 A3A1");
    CHECK(robot.window().take_sound() == Sound::end);
  }
  desk.open("huli-mane-ata").click("home.sound");
  Robot robot = desk.open("huli-mane-ata");
  robot.click("home.both");
  robot.play("B2");
  CHECK(robot.window().take_sound() == std::nullopt);
}

}  // namespace
}  // namespace bagh::viewer
