// What all screens share: the settings, the chosen game, the database, and the way to each other.
#pragma once

#include <filesystem>
#include <functional>
#include <future>
#include <optional>
#include <vector>

#include "language/catalogue.hpp"
#include "viewer/app/navigator.hpp"
#include "viewer/app/notices.hpp"
#include "viewer/state/database_link.hpp"
#include "viewer/state/game_library.hpp"
#include "viewer/state/settings.hpp"
#include "viewer/state/solve_cost.hpp"
#include "viewer/state/solve_process.hpp"
#include "viewer/state/training_link.hpp"

namespace bagh::viewer {

struct Paths {
  std::filesystem::path databases;
  std::filesystem::path config;   ///< Holds the settings.
  std::filesystem::path state;    ///< Holds the games, the solved puzzles and the training log.
  std::filesystem::path browse;   ///< Where file dialogs start.
  std::filesystem::path program;  ///< `bagh`, which solves.
};

class App {
 public:
  /// With no game, it takes the one that the settings remember.
  App(Paths given, const std::optional<Game>& chosen);

  const Settings& settings() const { return settings_; }
  void change_settings(const std::function<void(Settings&)>& change);

  /// The one in the settings, or else the desktop's. The reference stays good when that changes.
  const Language& language() const { return language_; }
  void use_desktop_language(std::string tag);

  /// For new games, the explorer and puzzles.
  const Game& game() const { return game_; }
  /// A built-in game's name, or a game file. Throws InputError.
  void choose_game(const std::string& name_or_file);
  /// Any game at all. One that has no name or file of its own is remembered in a game file.
  void choose_rules(const Game& game, Repetition repetition);

  /// For new games and the explorer, whatever the game.
  Repetition repetition() const { return repetition_; }
  /// In this window alone, as the command line asks.
  void use_repetition(Repetition repetition) { repetition_ = repetition; }

  /// In the order of the games.
  Job<std::vector<SolveCost>> find_costs(const std::vector<Game>& games);

  /// Plays by the pack, and turns to its game unless the chosen one has its rules.
  void use_pack(const Pack& pack);

  /// For reading and writing files: an error becomes a warning after those words. False if so.
  bool attempt(const Message& failure, const std::function<void()>& action);

  std::filesystem::path puzzle_file() const { return paths.state / "solved-puzzles.txt"; }

  Paths paths;
  Notices notices;
  GameLibrary library;
  GameLibrary studies;
  Workers workers;
  DatabaseLink database;
  TrainingLink training;
  std::optional<SolveProcess> solve;
  /// Screens use all of the above, so they end first.
  Navigator navigator;

 private:
  void follow_language();

  Settings settings_;
  std::string desktop_language_ = "en";
  Catalogue language_{desktop_language_};
  Game game_;
  Repetition repetition_ = Repetition::draw;
  /// Measured once, by the first job that needs it.
  std::shared_future<MachineSpeed> speed_ = std::async(std::launch::deferred, measure_speed);
};

}  // namespace bagh::viewer
