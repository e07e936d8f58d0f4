// `bagh match`: a seeded match between two computer players, ours or anybody's.

#include "engine/players/match.hpp"

#include <functional>

#include <fmt/format.h>

#include "analysis/answers/json.hpp"
#include "cli/commands.hpp"
#include "cli/input_argument.hpp"
#include "cli/play/contest_options.hpp"
#include "cli/play/match_log.hpp"
#include "cli/play/oracle_source.hpp"
#include "cli/play/starts.hpp"
#include "cli/printing/match_report.hpp"
#include "cli/repetition_option.hpp"
#include "io/errors.hpp"
#include "io/file_kind.hpp"
#include "io/output_file.hpp"

namespace bagh {
namespace {

class MatchCommand final : public Command {
 public:
  Help help() const override {
    return {"match", "Play the computer's levels or other programs against each other",
            "bagh match ugi perfect 'python3 agent.py' --games 200 -o games.txt"};
  }

  void declare(Arguments& arguments) override {
    contest_.declare_players(
        arguments,
        {{"FIRST", fmt::format("The player whose score is shown: {}", ContestOptions::all_players)},
         {"SECOND", "Its opponent"}});
    arguments.number("--games", games_, "How many games, with sides alternating (100)", 1,
                     1'000'000);
    arguments.number("--seed", seed_, "Which games they are (0)");
    side_.declare(arguments, "--as", "The first player keeps this side");
    arguments.text("--starts", "FILE", starts_, "Start from these positions, one a line, in turn");
    repetition_.declare(arguments);
    contest_.declare_limits(arguments);
    arguments.text("-o,--output", "FILE", output_,
                   "Write the games as records; with -, print them in place of the report");
    arguments.flag("--json", json_, "Print one object");
  }

  ExitCode run(const Context& context) override {
    contest_.check_commands();
    check_file_name(output_.value_or("-"), FileKind::records);
    Console& console = context.console;
    const Game& game = context.game();
    std::vector<Position> starts;
    if (starts_) {
      starts = read_starts(game, open_input(*starts_, output_));
    }
    const std::shared_ptr<const Oracle> oracle = open_oracle(context);
    std::optional<OutputFile> file;
    std::function<void(std::string_view)> save;
    if (output_ == "-") {
      save = [&](std::string_view record) { console.write(record); };
    } else if (output_) {
      file.emplace(*output_);
      save = [&](std::string_view record) { file->write(record); };
    }

    const Repetition repetition = repetition_.value();
    MatchLog log(console, {contest_.name(0, repetition), contest_.name(1, repetition)},
                 oracle.get(), save);
    MatchOptions options = match_options(log);
    options.referee = oracle.get();
    options.starts = std::move(starts);
    const Entrant first = contest_.entrant(0, oracle.get(), repetition);
    const Entrant second = contest_.entrant(1, oracle.get(), repetition);
    const MatchResult result = play_match(game, first, second, options);
    if (file) {
      file->commit();
    }
    if (output_ != "-") {
      const MatchAnswer answer = log.answer(game, options, result);
      console.write(json_ ? json_of(answer).line() : match_as_text(answer));
    }
    return ExitCode::done;
  }

 private:
  /// Null if there is none, and the players can do without.
  std::shared_ptr<const Oracle> open_oracle(const Context& context) const {
    try {
      return oracle_source(context)(context.game());
    } catch (const Error& error) {
      if (contest_.needs_oracle()) {
        throw;
      }
      note_unjudged_match(context.console, error);
      return nullptr;
    }
  }

  MatchOptions match_options(MatchLog& log) const {
    MatchOptions options{games_.value_or(100), seed_.value_or(0), contest_.threads()};
    options.side_of_first = side_.value();
    options.repetition = repetition_.value();
    options.on_game = [&log](const MatchGame& played) { log.add(played); };
    if (Console::errors_are_terminal() && output_ != "-") {
      options.on_progress = [games = options.games](int done) {
        Console::status(done < games ? fmt::format("{} of {} games\r", done, games) : "\x1b[K");
      };
    }
    return options;
  }

  ContestOptions contest_;
  std::optional<int> games_;
  std::optional<std::uint64_t> seed_;
  ChoiceOption<Side> side_{{Side::tigers, Side::goats}};
  std::optional<std::string> starts_;
  std::optional<std::string> output_;
  RepetitionOption repetition_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> match_command() {
  return std::make_unique<MatchCommand>();
}

}  // namespace bagh
