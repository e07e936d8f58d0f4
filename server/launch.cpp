#include "server/launch.hpp"

#include <optional>

#include "db/store/handover.hpp"
#include "db/store/open.hpp"
#include "io/errors.hpp"
#include "io/folders.hpp"
#include "io/text.hpp"

namespace bagh::server {

Launch read_launch(std::span<const std::string> words) {
  const std::optional<Handover> handover = read_handover(words, {"--host", "--port", "--page"});
  const std::optional<int> port =
      handover ? parse_count(handover->option("--port").value_or("")) : std::nullopt;
  if (!port || !handover->option("--host")) {
    throw InputError({"server-started-directly",
                      "start the server with `bagh serve`; `bagh serve --help` describes it"});
  }

  const Game& game = handover->games.game();
  std::error_code unreadable;
  if (is_regular_file(handover->root, unreadable)) {
    open_source(game, handover->root);
  }
  const std::optional<std::filesystem::path> page = handover->option("--page");
  if (page && !is_directory(*page, unreadable)) {
    throw InputError({"no-page-folder", "--page takes a folder, and there is none at {folder}"},
                     *page);
  }
  return {handover->games, handover->root, page.value_or(beside_this_program("web")),
          *handover->option("--host"), *port};
}

}  // namespace bagh::server
