// `bagh play`: the three modes of the window, in the terminal.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "cli/play/terminal_game.hpp"
#include "cli/repetition_option.hpp"
#include "io/text_input.hpp"

namespace bagh {
namespace {

/// One of the values of `--as`, or nothing if the person leaves.
std::optional<std::string> ask_for_mode(Console& console) {
  const std::vector<std::string> modes{"tiger", "goat", "both"};
  console.write("  1  Play as tiger\n  2  Play as Goat\n  3  Two Players Mode\n");
  TextInput input = TextInput::standard_input();
  while (true) {
    console.write("Choose 1, 2 or 3: ");
    console.flush();
    const std::optional<TextInput::InputLine> line = input.read_line();
    const std::string answer = line ? to_lower(trim(line->text)) : "quit";
    if (answer == "quit") {
      return std::nullopt;
    }
    for (std::size_t i = 0; i < modes.size(); ++i) {
      if (answer == std::to_string(i + 1) || answer.starts_with(modes[i])) {
        return modes[i];
      }
    }
  }
}

class PlayCommand final : public Command {
 public:
  Help help() const override {
    return {"play", "Play in the terminal", "bagh play --as goat --level casual"};
  }

  void declare(Arguments& arguments) override {
    arguments.words("POSITION|FILE", start_, "Go on from a position, or from a saved game");
    arguments.choice("--as", {"tiger", "goat", "both"}, mode_,
                     "Your side (asked for, or goat in a pipe)");
    arguments.choice("--level", with_name_under_ban(level_names()), level_,
                     "The computer's (perfect, once solved)");
    arguments.number("--seed", seed_, "Repeat the computer's play");
    arguments.flag("--coach", coach_, "Be told when a move of yours loses");
    repetition_.declare(arguments);
  }

  ExitCode run(const Context& context) override {
    LiveGame live = start_.empty()
                        ? LiveGame(context.game(), repetition_.value())
                        : load_live_game(context, fmt::format("{}", fmt::join(start_, " ")),
                                         repetition_.given(), repetition_.value());
    if (!mode_) {
      mode_ = Console::input_is_terminal() ? ask_for_mode(context.console) : "goat";
    }
    if (!mode_) {
      return ExitCode::done;
    }
    TerminalGame::Settings settings{std::nullopt, find_level(level_.value_or("")),
                                    seed_.value_or(fresh_seed()), coach_, repetition_.given()};
    if (mode_ != "both") {
      settings.person = mode_ == "tiger" ? Side::tigers : Side::goats;
    }
    return TerminalGame(context, settings, std::move(live)).run();
  }

 private:
  std::vector<std::string> start_;
  std::optional<std::string> mode_;
  std::optional<std::string> level_;
  std::optional<std::uint64_t> seed_;
  bool coach_ = false;
  RepetitionOption repetition_;
};

}  // namespace

std::unique_ptr<Command> play_command() {
  return std::make_unique<PlayCommand>();
}

}  // namespace bagh
