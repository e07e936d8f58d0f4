// What the window remembers of a person's choices, as one JSON object:
//
//     {"version": 1, "game": "bagh-chal", "level": "club", "coach": true,
//      "puzzle_side": "goats", "puzzle_difficulty": "any", "puzzle_theme": "fork",
//      "repetition": "draw",
//      "language": "hi", "sound": false}
//
// Any field but the version may be missing. Fields of later versions are left as they are.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "analysis/puzzles/puzzles.hpp"
#include "engine/play/level.hpp"
#include "engine/rules/repetition.hpp"

namespace bagh::viewer {

struct Settings {
  /// A built-in game's name or a game file's path; empty for the default game.
  std::string game;
  Level level = Level::perfect;
  bool coach = false;
  std::optional<Side> puzzle_side;
  std::optional<Difficulty> puzzle_difficulty;
  std::optional<Theme> puzzle_theme;
  Repetition repetition = Repetition::draw;
  std::string language;  ///< Empty for the desktop's.
  bool sound = true;

  bool operator==(const Settings&) const = default;
};

/// The defaults if there is no file. A broken one is renamed, and InputError says so. One that
/// cannot be read is left alone, and the error is passed on.
Settings load_settings(const std::filesystem::path& file);

/// Writes only what changed, so that what another window changed stays. Throws if the
/// file cannot be read or written.
void save_settings(const std::filesystem::path& file, const Settings& before,
                   const Settings& after);

}  // namespace bagh::viewer
