#include "viewer/app/app.hpp"

#include "db/pack/pack.hpp"
#include "engine/notation/catalog.hpp"

namespace bagh::viewer {
namespace {

constexpr std::string_view settings_name = "settings.json";

}  // namespace

App::App(Paths given, const std::optional<Game>& chosen)
    : paths(std::move(given)),
      library(paths.state / "games"),
      studies(paths.state / "studies"),
      database(paths.databases, workers),
      training(paths.state / "training.txt", paths.state / "games", workers),
      game_(chosen.value_or(GameChoice().game())) {
  attempt("", [&] { settings_ = load_settings(paths.config / settings_name); });
  if (!chosen && !settings_.game.empty()) {
    attempt("the game that you chose last cannot be loaded",
            [&] { game_ = load_game(settings_.game); });
  }
}

void App::change_settings(const std::function<void(Settings&)>& change) {
  const Settings before = settings_;
  change(settings_);
  attempt("the settings are not saved",
          [&] { save_settings(paths.config / settings_name, before, settings_); });
}

void App::choose_game(const std::string& name_or_file) {
  game_ = load_game(name_or_file);
  change_settings([&](Settings& settings) { settings.game = name_or_file; });
}

void App::use_pack(const Pack& pack) {
  database.add_pack(pack);
  if (RulesFingerprint::of(game_) != pack.ledger().rules) {
    game_ = pack.game();
  }
}

bool App::attempt(std::string_view failure, const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const std::runtime_error& error) {
    notices.warn(std::string(failure) + (failure.empty() ? "" : ": ") + error.what());
    return false;
  }
}

}  // namespace bagh::viewer
