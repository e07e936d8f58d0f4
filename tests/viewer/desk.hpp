// A person's computer, for the window's tests: empty folders, and windows that use them.
#pragma once

#include <string>
#include <vector>

#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "io/system/signals.hpp"
#include "support/catch.hpp"
#include "support/places.hpp"
#include "viewer/robot.hpp"

namespace bagh::viewer {

struct Desk {
  /// As the window's program does: a child may end before it has read its game.
  Desk() { ignore_write_signals(); }

  ScratchFolder home;
  Paths paths{home.path() / "databases", home.path() / "config", home.path() / "state", home.path(),
              build_folder() / "bagh"};

  Robot open(const std::optional<Game>& game = std::nullopt, Vec2 pixels = least_canvas) const {
    return {paths, game, pixels};
  }
  Robot open(std::string_view name) const { return open(built_in_game(name)); }

  /// The latest first.
  std::vector<KeptGame> kept_games() const {
    return GameLibrary(paths.state / "games").latest(100).games;
  }
};

inline void paste_into(Robot& robot, const std::string& text) {
  robot.display().set_clipboard(text);
  robot.press(control(Key::v));
}

/// From the first screen.
inline void play_from(Robot& robot, const std::string& position, std::string_view mode) {
  paste_into(robot, position);
  robot.click("explore.play-here");
  robot.click(mode);
}

/// Read from the pieces and the counts on the screen.
inline Position position_shown(Robot& robot, const Game& game, Side to_move) {
  const int shed = game.has_piles() ? 0 : std::stoi(robot.text_in("shed"));
  Position position{{}, {}, to_move, shed, std::stoi(robot.text_in("mouth"))};
  for (const Point point : game.board().points()) {
    const std::string place = " on " + game.board().name(point) + "\n";
    position.tigers = robot.shows("tiger" + place) ? position.tigers.with(point) : position.tigers;
    position.goats = robot.shows("goat" + place) ? position.goats.with(point) : position.goats;
    for (int height = 2; height <= game.rules().goat_starts.tallest(); ++height) {
      if (robot.shows("pile of " + std::to_string(height) + place)) {
        position.set_height(point, height);
      }
    }
  }
  return position;
}

}  // namespace bagh::viewer
