// `bagh engine`: UGI on the standard streams.

#include "cli/advice.hpp"
#include "cli/commands.hpp"
#include "cli/play/oracle_source.hpp"
#include "cli/repetition_option.hpp"
#include "engine/players/ugi.hpp"
#include "io/text_input.hpp"

namespace bagh {
namespace {

class EngineCommand final : public Command {
 public:
  Help help() const override {
    return {"engine", "Speak UGI, to play against other programs",
            "bagh engine --game bagh-chal --level expert"};
  }

  void declare(Arguments& arguments) override {
    arguments.choice("--level", with_name_under_ban(player_names()), level_,
                     "How well to play (perfect, once solved)");
    arguments.number("--seed", seed_, "Repeat the same play");
    repetition_.declare(arguments);
  }

  ExitCode run(const Context& context) override {
    UgiEngine engine(context.games, find_player(level_.value_or("")), seed_.value_or(fresh_seed()),
                     oracle_source(context), explain_error, repetition_.value());
    TextInput input = TextInput::standard_input();
    while (!engine.has_quit()) {
      // One byte past the limit is enough for the engine to refuse the line.
      const std::optional<TextInput::InputLine> line = input.read_line(max_line_bytes + 1);
      if (!line) {
        break;
      }
      context.console.write(engine.reply(line->text));
      context.console.flush();
    }
    return ExitCode::done;
  }

 private:
  std::optional<std::string> level_;
  std::optional<std::uint64_t> seed_;
  RepetitionOption repetition_;
};

}  // namespace

std::unique_ptr<Command> engine_command() {
  return std::make_unique<EngineCommand>();
}

}  // namespace bagh
