// `bagh view`: hands over to bagh-viewer, the only program that needs graphics libraries.

#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "cli/hand_over.hpp"
#include "cli/repetition_option.hpp"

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
    repetition_.declare(arguments);
  }

  ExitCode run(const Context& context) override {
    std::map<std::string, std::string> options;
    if (!subject_.empty()) {
      options["--open"] = fmt::format("{}", fmt::join(subject_, " "));
    }
    if (repetition_.given()) {
      options["--repetition"] = name_of(repetition_.value());
    }
    hand_over({"bagh-viewer", "window", "build with -DBAGH_VIEWER=ON, or use `bagh play`"}, context,
              std::move(options));
  }

 private:
  std::vector<std::string> subject_;
  RepetitionOption repetition_;
};

}  // namespace

std::unique_ptr<Command> view_command() {
  return std::make_unique<ViewCommand>();
}

}  // namespace bagh
