// `bagh match`: a seeded match between two computer players, ours or anybody's.

#include "engine/players/match.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <functional>

#include <fmt/format.h>

#include "analysis/answers/json.hpp"
#include "cli/commands.hpp"
#include "cli/play/match_log.hpp"
#include "cli/play/oracle_source.hpp"
#include "cli/play/outside_player.hpp"
#include "cli/printing/match_report.hpp"
#include "cli/repetition_option.hpp"
#include "io/errors.hpp"
#include "io/file_kind.hpp"
#include "io/output_file.hpp"
#include "solver/plan/machine.hpp"

namespace bagh {
namespace {

constexpr std::string_view outside_name = "ugi";

class MatchCommand final : public Command {
 public:
  Help help() const override {
    return {"match", "Play the computer's levels or other programs against each other",
            "bagh match ugi perfect 'python3 agent.py' --games 200 -o games.txt"};
  }

  void declare(Arguments& arguments) override {
    constexpr int longest_ms = 86'400'000;
    std::vector<std::string> names = with_name_under_ban(player_names());
    names.emplace_back(outside_name);
    arguments.choice("FIRST", names, players_[0],
                     "The player whose score is shown: beginner, casual, club, expert, perfect, "
                     "novice, random-best, or ugi for an outside program");
    arguments.choice("SECOND", names, players_[1], "Its opponent");
    arguments.required("FIRST");
    arguments.required("SECOND");
    arguments.words("COMMAND", commands_, "For each ugi, the command that starts it, in quotes");
    arguments.number("--games", games_, "How many games, with sides alternating (100)", 1,
                     1'000'000);
    arguments.number("--seed", seed_, "Which games they are (0)");
    repetition_.declare(arguments);
    arguments.number("--effort", effort_,
                     fmt::format("The positions that perfect looks at for a move ({})",
                                 effort_of(Level::perfect)),
                     0, 100'000'000);
    arguments.number("--movetime", movetime_,
                     fmt::format("The milliseconds that an outside program has for a move ({})",
                                 UgiLimits().move.count()),
                     1, longest_ms);
    arguments.number("--margin", margin_,
                     fmt::format("The milliseconds more after which it loses on time ({})",
                                 UgiLimits().margin.count()),
                     0, longest_ms);
    arguments.number("--threads", threads_, "How many games at a time (one for each core)", 1,
                     1024);
    arguments.text("-o,--output", "FILE", output_,
                   "Write the games as records; with -, print them in place of the report");
    arguments.flag("--json", json_, "Print one object");
  }

  ExitCode run(const Context& context) override {
    check_commands();
    check_file_name(output_.value_or("-"), FileKind::records);
    Console& console = context.console;
    const Game& game = context.game();
    const std::shared_ptr<const Oracle> oracle = open_oracle(context);
    std::optional<OutputFile> file;
    std::function<void(std::string_view)> save;
    if (output_ == "-") {
      save = [&](std::string_view record) { console.write(record); };
    } else if (output_) {
      file.emplace(*output_);
      save = [&](std::string_view record) { file->write(record); };
    }

    MatchLog log(console, {name(0), name(1)}, oracle.get(), save);
    MatchOptions options = match_options(log);
    options.referee = oracle.get();
    const Entrant first = entrant(0, oracle.get());
    const MatchResult result = play_match(game, first, entrant(1, oracle.get()), options);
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
  void check_commands() const {
    const auto programs = std::count(players_.begin(), players_.end(), outside_name);
    if (programs != std::ssize(commands_)) {
      throw InputError({"commands-for-programs",
                        "each ugi takes one command, in quotes, but there are {programs} ugi and "
                        "{commands:command}"},
                       programs, commands_.size());
    }
  }

  /// Null if there is none, and the players can do without.
  std::shared_ptr<const Oracle> open_oracle(const Context& context) const {
    const auto plays_by_it = [](const std::optional<std::string>& player) {
      return player != outside_name && needs_oracle(*find_player(*player));
    };
    try {
      return oracle_source(context)(context.game());
    } catch (const Error& error) {
      if (std::ranges::any_of(players_, plays_by_it)) {
        throw;
      }
      note_unjudged_match(context.console, error);
      return nullptr;
    }
  }

  MatchOptions match_options(MatchLog& log) const {
    MatchOptions options{games_.value_or(100), seed_.value_or(0),
                         threads_.value_or(available_threads())};
    options.repetition = repetition_.value();
    options.on_game = [&log](const MatchGame& played) { log.add(played); };
    if (Console::errors_are_terminal() && output_ != "-") {
      options.on_progress = [games = options.games](int done) {
        Console::status(done < games ? fmt::format("{} of {} games\r", done, games) : "\x1b[K");
      };
    }
    return options;
  }

  bool is_outside(std::size_t seat) const { return players_.at(seat) == outside_name; }

  const std::string& command(std::size_t seat) const {
    return seat == 0 ? commands_.front() : commands_.back();
  }

  std::string name(std::size_t seat) const {
    const std::string& given = *players_.at(seat);
    return is_outside(seat) ? given + ":" + command(seat)
                            : std::string(name_of(*find_player(given), repetition_.value()));
  }

  Entrant entrant(std::size_t seat, const Oracle* oracle) const {
    if (!is_outside(seat)) {
      return entrant_of(*find_player(*players_.at(seat)), oracle, effort_);
    }
    UgiLimits limits;
    limits.move = std::chrono::milliseconds(movetime_.value_or(limits.move.count()));
    limits.margin = std::chrono::milliseconds(margin_.value_or(limits.margin.count()));
    limits.start = std::max(limits.start, limits.move + limits.margin);
    return outside_entrant(command(seat), limits, repetition_.value());
  }

  std::array<std::optional<std::string>, 2> players_;
  std::vector<std::string> commands_;
  std::optional<int> games_;
  std::optional<std::uint64_t> seed_;
  std::optional<std::int64_t> effort_;
  std::optional<std::int64_t> movetime_;
  std::optional<std::int64_t> margin_;
  std::optional<int> threads_;
  std::optional<std::string> output_;
  RepetitionOption repetition_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> match_command() {
  return std::make_unique<MatchCommand>();
}

}  // namespace bagh
