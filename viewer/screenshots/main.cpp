// `bagh-screenshots FOLDER` makes the pictures in the manual from the real screens, with no
// display. It needs Bagh-Chal solved, in the usual place or in $BAGH_DB.

#include <cstdio>

#include <unistd.h>

#include "db/location.hpp"
#include "engine/errors.hpp"
#include "viewer/launch.hpp"
#include "viewer/robot.hpp"
#include "viewer/screens/screens.hpp"

namespace bagh::viewer {
namespace {

/// The goats, to move, have lost one; the tiger on D4 threatens another.
constexpr std::string_view pictured_game =
    "[Game \"bagh-bakri\"] C1 A3 E3 C5 A1B2 B1 E5D4 A2 B2C3 D1 E1D2 E2 C3B3 B5 A5B4 E1 B3B2 E4 "
    "B2C3";

void take_screenshots(const std::filesystem::path& folder, const std::filesystem::path& home) {
  const Record record = parse_record(pictured_game);
  const std::filesystem::path root = database_root(std::nullopt);
  if (!is_solved(record.game, root)) {
    throw NotSolvedError("first run `" + solve_command_for(record.game, root) + "`");
  }
  Robot robot({root, home, home, home, {}}, record.game, least_canvas * 1.5,
              find_typeface(font_folders(running_program())));
  App& app = robot.window().app();
  robot.save_picture(folder / "first-screen.png");

  app.navigator.push(play_screen(app, LiveGame::from_record(record), {Side::goats}));
  robot.settle();
  robot.save_picture(folder / "play.png");

  robot.click("Explore");
  robot.send(PointerMove{});
  robot.save_picture(folder / "explorer.png");
}

}  // namespace
}  // namespace bagh::viewer

int main(int argc, char** argv) {
  try {
    if (argc != 2) {
      throw bagh::InputError("usage: bagh-screenshots FOLDER");
    }
    // Not the user's own settings and games.
    const std::filesystem::path home =
        std::filesystem::temp_directory_path() / ("bagh-screenshots-" + std::to_string(getpid()));
    std::filesystem::create_directories(argv[1]);
    bagh::viewer::take_screenshots(argv[1], home);
    remove_all(home);
    return 0;
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "bagh-screenshots: %s\n", error.what()));
    return 1;
  }
}
