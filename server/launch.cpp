#include "server/launch.hpp"

#include <regex>

#include "db/store/handover.hpp"
#include "db/store/open.hpp"
#include "io/errors.hpp"
#include "io/folders.hpp"
#include "io/text.hpp"

namespace bagh::server {
namespace {

/// A browser compares the bytes, so what people copy from an address bar is put in its form.
std::string as_origin(const std::string& typed) {
  const std::regex origin(
      R"((?:(\*)|(http://[^:]+):80|(https://[^:]+):443|([a-z][a-z0-9+.-]*://[^/]+))/?)");
  const std::string text = to_lower(trim(typed));
  constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789+-._:/[]";
  constexpr std::size_t longest = 300;
  std::smatch parts;
  if (text.size() > longest ||
      (text != "*" && text.find_first_not_of(allowed) != std::string::npos) ||
      !std::regex_match(text, parts, origin)) {
    throw InputError({"bad-origin",
                      "--allow-origin takes * or one origin, such as https://example.org, and not "
                      "{text:quoted}"},
                     typed);
  }
  return parts.format("$1$2$3$4");
}

}  // namespace

Launch read_launch(std::span<const std::string> words) {
  const std::optional<Handover> handover =
      read_handover(words, {"--host", "--port", "--page", "--allow-origin"});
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
  const std::optional<std::string> origin = handover->option("--allow-origin");
  return {handover->games,
          handover->root,
          page.value_or(beside_this_program("web")),
          *handover->option("--host"),
          *port,
          origin ? std::optional(as_origin(*origin)) : std::nullopt};
}

}  // namespace bagh::server
