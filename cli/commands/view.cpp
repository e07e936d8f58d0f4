// `bagh view`: hands over to bagh-viewer, the only program that needs graphics libraries.

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include "cli/commands.hpp"
#include "engine/notation/game_file.hpp"
#include "io/errors.hpp"

namespace bagh {
namespace {

class ViewCommand final : public Command {
 public:
  Help help() const override {
    return {"view", "Open the window, to play, explore, review and solve puzzles",
            "bagh view --game bagh-chal"};
  }

  void declare(Arguments& arguments) override {
    arguments.words("POSITION|FILE", subject_, "A position or a file of records, to explore");
  }

  ExitCode run(const Context& context) override {
    std::error_code ignored;
    const std::filesystem::path viewer =
        std::filesystem::read_symlink("/proc/self/exe", ignored).replace_filename("bagh-viewer");
    if (!exists(viewer, ignored)) {
      throw MachineError({"window-not-built",
                          "the window was not built: there is no {program}; build with "
                          "-DBAGH_VIEWER=ON, or use `bagh play`"},
                         viewer.string());
    }
    std::vector<std::string> words = viewer_options(context);
    words.insert(words.begin(), viewer);
    std::vector<char*> argv(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) {
      argv[i] = words[i].data();
    }
    execv(viewer.c_str(), argv.data());
    const std::error_code reason = last_system_error();
    throw MachineError({"cannot-start-window", "cannot start {program}: {reason}"}, viewer.string(),
                       reason);
  }

 private:
  /// As viewer/launch.hpp reads them.
  std::vector<std::string> viewer_options(const Context& context) const {
    std::vector<std::string> words{"--db", context.root()};
    if (context.games.is_named()) {
      words.insert(words.end(), {"--game-json", format_game_on_one_line(context.game())});
    }
    const std::vector<std::string> changes = as_options(context.games.changes());
    words.insert(words.end(), changes.begin(), changes.end());
    if (!subject_.empty()) {
      words.insert(words.end(), {"--open", fmt::format("{}", fmt::join(subject_, " "))});
    }
    return words;
  }

  std::vector<std::string> subject_;
};

}  // namespace

std::unique_ptr<Command> view_command() {
  return std::make_unique<ViewCommand>();
}

}  // namespace bagh
