#include "viewer/screenshots.hpp"

#include <unistd.h>

#include "db/store/location.hpp"
#include "io/errors.hpp"
#include "viewer/robot.hpp"
#include "viewer/screens/screens.hpp"

namespace bagh::viewer {
namespace {

/// Still drawn, but the goats have lost two and must take care.
constexpr std::string_view pictured_game =
    "D1 D5 C1 B4 A5C3(B4) E2 E1E3(E2) C5 C3D2 E1 D2C2 A5 E3D2 B1 A1B2 A1 D2D3 A2 E5E4 A3 D3E3 E2 "
    "B2B3 B5 E3D4";

}  // namespace

void take_screenshots(const std::filesystem::path& folder, const std::filesystem::path& root) {
  const Record record = parse_record(pictured_game);
  if (!is_solved(record.game, root)) {
    throw NotSolvedError(
        {"pictures-need-solve", "the pictures need the solved game, which is not in {root}"}, root);
  }
  create_directories(folder);
  // A folder that does not exist, so that the user's settings and games stay out of the pictures.
  const std::filesystem::path home = folder / std::to_string(getpid());
  Robot robot({root, home, home, home, {}}, record.game, least_canvas * 1.5);
  robot.save_picture(folder / "first-screen.png");

  App& app = robot.window().app();
  app.navigator.push(play_screen(app, LiveGame::from_record(record), {Side::goats}));
  robot.settle();
  robot.save_picture(folder / "play.png");

  robot.click("Explore");
  // Back to where half of the placements lose.
  for (int ply = 0; ply < 16; ++ply) {
    robot.press({Key::left});
  }
  robot.send(PointerMove{});
  robot.save_picture(folder / "explorer.png");
}

}  // namespace bagh::viewer
