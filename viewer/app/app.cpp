#include "viewer/app/app.hpp"

#include "db/pack/pack.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/game_file.hpp"
#include "viewer/state/file_lock.hpp"

namespace bagh::viewer {
namespace {

constexpr std::string_view settings_name = "settings.json";
constexpr std::string_view varied_game_name = "varied-game.json";

/// What `load_game` would load it by. If there is no such thing, it is written to `spare_file`.
std::string name_to_remember(const Game& game, const std::filesystem::path& spare_file) {
  if (find_built_in_game(game.name()) == game) {
    return game.name();
  }
  if (!game.file().empty() && unchanged_game(game) == game) {
    return game.file();
  }
  const Descriptor lock = wait_for_lock(spare_file.parent_path(), "varied-game");
  write_file(spare_file, format_game(game));
  return spare_file;
}

}  // namespace

App::App(Paths given, const std::optional<Game>& chosen)
    : paths(std::move(given)),
      library(paths.state / "games"),
      studies(paths.state / "studies"),
      database(paths.databases, workers),
      training(paths.state / "training.txt", paths.state / "games", workers),
      game_(chosen.value_or(GameChoice().game())) {
  attempt({}, [&] { settings_ = load_settings(paths.config / settings_name); });
  repetition_ = settings_.repetition;
  follow_language();
  if (!chosen && !settings_.game.empty()) {
    attempt(say("failed.last-game"), [&] { game_ = load_game(settings_.game); });
  }
}

void App::change_settings(const std::function<void(Settings&)>& change) {
  const Settings before = settings_;
  change(settings_);
  follow_language();
  attempt(say("failed.settings"),
          [&] { save_settings(paths.config / settings_name, before, settings_); });
}

void App::use_desktop_language(std::string tag) {
  desktop_language_ = std::move(tag);
  follow_language();
}

void App::follow_language() {
  const std::string tag = choose_language(std::array{settings_.language, desktop_language_});
  if (tag != language_.tag()) {
    language_ = Catalogue(tag);
  }
}

void App::choose_game(const std::string& name_or_file) {
  game_ = load_game(name_or_file);
  change_settings([&](Settings& settings) { settings.game = name_or_file; });
}

void App::choose_rules(const Game& game, Repetition repetition) {
  game_ = game;
  repetition_ = repetition;
  attempt(say("failed.rules"), [&] {
    const std::string name = name_to_remember(game, absolute(paths.state / varied_game_name));
    change_settings([&](Settings& settings) {
      settings.game = name;
      settings.repetition = repetition;
    });
  });
}

Job<std::vector<SolveCost>> App::find_costs(const std::vector<Game>& games) {
  std::vector<std::filesystem::path> places;
  places.reserve(games.size());
  for (const Game& game : games) {
    places.push_back(database.place_of(game));
  }
  return workers.start([games, places, speed = speed_](const StopFlag& stop) {
    std::vector<SolveCost> costs;
    for (std::size_t i = 0; i < games.size() && !stop.stop_requested(); ++i) {
      costs.push_back(solve_cost(games[i], places[i], speed.get()));
    }
    return costs;
  });
}

void App::use_pack(const Pack& pack) {
  database.add_pack(pack);
  if (RulesFingerprint::of(game_) != pack.ledger().rules) {
    game_ = pack.game();
  }
}

bool App::attempt(const Message& failure, const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const std::runtime_error& error) {
    notices.warn(failure.empty()
                     ? sentence(words_for(error))
                     : sentence(say("join.cause", {{"what", failure}, {"why", words_for(error)}})));
    return false;
  }
}

}  // namespace bagh::viewer
