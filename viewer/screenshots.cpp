#include "viewer/screenshots.hpp"

#include <random>

#include "db/store/location.hpp"
#include "db/store/open.hpp"
#include "io/errors.hpp"
#include "viewer/robot.hpp"
#include "viewer/screens/screens.hpp"
#include "viewer/screens/transfers.hpp"

namespace bagh::viewer {
namespace {

/// Still drawn, but the goats have lost two and must take care.
constexpr std::string_view pictured_game =
    "D1 D5 C1 B4 A5C3(B4) E2 E1E3(E2) C5 C3D2 E1 D2C2 A5 E3D2 B1 A1B2 A1 D2D3 A2 E5E4 A3 D3E3 E2 "
    "B2B3 B5 E3D4";

/// The goats run out of room, and then lose. They have resigned.
constexpr std::string_view lost_game =
    "A3 E4 E3 A4 A5B4 A5 E1D2 E1 E5D4 B5 A1B1 C5 B1C1 E5 C1B1 D1 B1C1 A1 C1C2 C1 B4C3 B4 C2B2 E2 "
    "C3D3 B3 D2C2 D2 D4C3 C4 B2B1 D5 C3B2 A2 B2C3 B2 D3D4 D2D3 C2D2 B2C2 D2B2(C2) D3D2 B2C2 C1B2 "
    "B1C1 D2D3 D4D2(D3) E4D4 D2D3 E3E4 D3E3 D4D3 E3D4 D3E3 C1D2 B2B1 C3B2 B3C3 D2C1 A3B3 B2A3 "
    "C3D2 A3C3(B3) A4A3 C3B3 A5A4 C2C3 A4A5 B3B2 A3A4 B2A3 B1B2 C1B1 B2C1 A3B3 C1B2 C3C2 B2C1 "
    "B3C3 A4A3 C2B2 A3A4 B2A3 D2D3 D4D2(D3) 0-1";

/// It leaves a goat hanging.
constexpr std::string_view early_blunder = "B1 B2 C3 E3 0-1";

/// Two goats have left their piles, and the tigers have killed one on a third.
constexpr std::string_view game_with_piles = R"([Game "sher-bakar-piles"]
B2A3 C1E3(D2) D4C3 C5D5)";

void picture_piles(const std::filesystem::path& folder, const Paths& paths) {
  const Record record = parse_record(game_with_piles);
  Robot robot(paths, record.game, least_canvas);
  App& app = robot.window().app();
  app.navigator.push(play_screen(app, LiveGame::from_record(record), {}));
  robot.settle();
  robot.click("point B4");
  robot.save_picture(folder / "piles.png");
}

}  // namespace

void take_screenshots(const std::filesystem::path& folder, const std::filesystem::path& root) {
  create_directories(folder);
  // A folder that does not exist, so that the user's settings and games stay out of the pictures.
  const std::filesystem::path home = folder / std::to_string(std::random_device()());
  const Paths paths{root, home, home, home, {}};
  picture_piles(folder, paths);

  const Record record = parse_record(pictured_game);
  if (!is_solved(record.game, root)) {
    throw NotSolvedError(
        {"pictures-need-solve", "the pictures need the solved game, which is not in {root}"}, root);
  }
  Robot robot(paths, record.game, least_canvas * 1.5);
  robot.save_picture(folder / "first-screen.png");
  App& app = robot.window().app();
  const auto picture_in = [&](const char* language, const char* name) {
    app.use_desktop_language(language);
    robot.save_picture(folder / name);
    app.use_desktop_language("en");
  };
  picture_in("ne", "first-screen-ne.png");

  app.navigator.push(play_screen(app, LiveGame::from_record(record), {Side::goats}));
  robot.settle();
  robot.save_picture(folder / "play.png");

  robot.click("home.explore");
  // Back to where some placements cost a goat.
  for (int ply = 0; ply < 18; ++ply) {
    robot.press({Key::left});
  }
  robot.send(PointerMove{});
  robot.save_picture(folder / "explorer.png");

  explore(app, parse_record(lost_game));
  robot.settle();
  robot.save_picture(folder / "review.png");
  picture_in("hi", "review-hi.png");

  explore(app, parse_record(early_blunder));
  robot.settle();
  robot.click("review.show-why");

  robot.send(PointerMove{});
  robot.save_picture(folder / "why.png");

  app.navigator.push(course_screen(app));
  robot.settle();
  robot.click("course.spare-moves");
  robot.send(PointerMove{});
  robot.save_picture(folder / "course.png");
}

}  // namespace bagh::viewer
