#include "viewer/launch.hpp"

#include "db/pack/pack.hpp"
#include "db/store/handover.hpp"
#include "io/errors.hpp"
#include "io/folders.hpp"

namespace bagh::viewer {
namespace {

std::filesystem::path own_folder(UserFiles kind) {
  return user_folder(kind).value_or("bagh");
}

}  // namespace

Launch read_launch(std::span<const std::string> words) {
  const std::optional<Handover> handover =
      read_handover(words, {"--open", "--repetition", "--screenshots"});
  if (!handover) {
    throw InputError({"window-started-directly",
                      "start the window with `bagh view`; `bagh view --help` describes it"});
  }
  const GameChoice& games = handover->games;
  const std::filesystem::path& root = handover->root;
  const std::optional<std::string> subject = handover->option("--open");
  const auto pack = names_pack(root) ? std::make_shared<const Pack>(root, games.game()) : nullptr;

  std::error_code ignored;
  Launch launch{{pack ? own_folder(UserFiles::data) : root, own_folder(UserFiles::config),
                 own_folder(UserFiles::state), std::filesystem::current_path(ignored),
                 beside_this_program("bagh")}};
  launch.screenshots = handover->option("--screenshots");
  launch.pack = pack;
  launch.repetition = find_repetition(handover->option("--repetition").value_or(""));
  if (games.is_named() || pack || games.changes() != RuleChanges()) {
    // The changes may be meant for the game of a record, and not fit the default one.
    launch.game = subject ? games.game_if_valid() : games.game();
  }
  if (subject) {
    launch.imported = read_file_or_position(*subject, games);
    if (launch.repetition) {
      launch.imported->set_repetition(*launch.repetition);
    }
  }
  return launch;
}

}  // namespace bagh::viewer
