#include "viewer/launch.hpp"

#include <map>

#include "db/pack/pack.hpp"
#include "db/store/location.hpp"
#include "engine/notation/game_file.hpp"
#include "io/errors.hpp"
#include "io/folders.hpp"

namespace bagh::viewer {
namespace {

std::filesystem::path own_folder(UserFiles kind) {
  return user_folder(kind).value_or("bagh");
}

}  // namespace

std::filesystem::path running_program() {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

Launch read_launch(std::span<const std::string> words) {
  std::map<std::string, std::optional<std::string>> options{
      {"--db", {}}, {"--game-json", {}}, {"--open", {}}, {"--screenshots", {}}};
  for (const RuleField& rule : changeable_rules()) {
    options.emplace(rule.option, std::nullopt);
  }
  for (std::size_t i = 0; i < words.size(); i += 2) {
    if (!options.contains(words[i]) || i + 1 == words.size()) {
      throw InputError({"window-started-directly",
                        "start the window with `bagh view`; `bagh view --help` describes it"});
    }
    options[words[i]] = words[i + 1];
  }
  RuleChanges changes;
  for (const RuleField& rule : changeable_rules()) {
    changes.*rule.change = parse_count(options[std::string(rule.option)].value_or(""));
  }
  const std::optional<std::string>& json = options["--game-json"];
  const std::filesystem::path root = database_root(options["--db"]);
  std::shared_ptr<const Pack> pack;
  GameChoice games(json ? std::optional(parse_game(*json)) : std::nullopt, changes);
  if (names_pack(root)) {
    games = json ? games : GameChoice::assuming(Pack(root).game()).with(changes);
    pack = std::make_shared<const Pack>(root, games.game());
  }

  std::error_code ignored;
  Launch launch{{pack ? own_folder(UserFiles::data) : root, own_folder(UserFiles::config),
                 own_folder(UserFiles::state), std::filesystem::current_path(ignored),
                 running_program().replace_filename("bagh")}};
  launch.screenshots = options["--screenshots"];
  launch.pack = pack;
  if (json || pack || changes != RuleChanges()) {
    // The changes may be meant for the game of a record, and not fit the default one.
    launch.game = options["--open"] ? games.game_if_valid() : games.game();
  }
  if (const std::optional<std::string>& subject = options["--open"]) {
    launch.imported = read_file_or_position(*subject, games);
  }
  return launch;
}

}  // namespace bagh::viewer
