// `bagh exam`: a player's moves in seeded positions, against perfect play.

#include "analysis/agents/exam.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/play/contest_options.hpp"
#include "cli/play/oracle_source.hpp"
#include "cli/printing/exam_report.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

class ExamCommand final : public Command {
 public:
  Help help() const override {
    return {"exam", "Score a player, or your own program, in positions where the choice matters",
            "bagh exam ugi 'python3 agent.py' --game bagh-chal --count 5000"};
  }

  void declare(Arguments& arguments) override {
    contest_.declare_players(
        arguments, {{"PLAYER", fmt::format("Who sits it: {}", ContestOptions::all_players)}});
    arguments.number("--count", count_, fmt::format("How many positions ({})", default_questions),
                     1, most_questions);
    arguments.number("--seed", seed_, "Which positions they are (0)");
    contest_.declare_limits(arguments);
    arguments.flag("--json", json_, "Print one object");
  }

  ExitCode run(const Context& context) override {
    contest_.check_commands();
    const Game& game = context.game();
    const std::shared_ptr<const Tablebase> tablebase = open_for_play(context, game);
    const Entrant entrant = contest_.entrant(0, tablebase.get());
    const std::uint64_t seed = seed_.value_or(0);

    const std::vector<Question> questions = set_questions(*tablebase, count(), seed, crew("found"));
    const ExamAnswer answer{game, contest_.name(0), seed,
                            sit_exam(game, questions, entrant, seed, crew("asked"))};
    show_status("");
    if (answer.score.first_foul) {
      context.console.note(fmt::format("Note: {}.", printable(answer.score.first_foul->what())));
    }
    context.console.write(json_ ? json_of(answer).line() : exam_as_text(answer));
    return ExitCode::done;
  }

 private:
  int count() const { return count_.value_or(default_questions); }

  static void show_status(std::string_view text) {
    if (Console::errors_are_terminal()) {
      Console::status(fmt::format("{}\x1b[K\r", text));
    }
  }

  Crew crew(std::string_view doing) const {
    return {contest_.threads(), [this, doing](std::size_t done) {
              show_status(fmt::format("{} of {} positions {}", done, count(), doing));
            }};
  }

  ContestOptions contest_;
  std::optional<int> count_;
  std::optional<std::uint64_t> seed_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> exam_command() {
  return std::make_unique<ExamCommand>();
}

}  // namespace bagh
