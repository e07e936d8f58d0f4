// `bagh match`: a seeded match between two computer players.

#include "engine/players/match.hpp"

#include "cli/commands.hpp"
#include "cli/play/oracle_source.hpp"
#include "engine/players/baseline_players.hpp"
#include "io/text.hpp"
#include "solver/plan/machine.hpp"

namespace bagh {
namespace {

constexpr std::string_view novice_name = "novice";
constexpr std::string_view random_best_name = "random-best";

bool plays_by_the_database(std::string_view name) {
  return name == random_best_name || name == name_of(Level::perfect);
}

void print_tally(Console& console, std::string_view label, const MatchTally& tally) {
  if (tally.games() > 0) {
    const MatchTally::Interval interval = tally.interval();
    console.print("{:<12}{:>8}{:>8}{:>8}{:>8.1f}%   {:.1f}% to {:.1f}%\n", label, tally.wins,
                  tally.draws, tally.losses, 100 * tally.score(), 100 * interval.low,
                  100 * interval.high);
  }
}

class MatchCommand final : public Command {
 public:
  Help help() const override {
    return {"match", "Play two of the computer's levels against each other",
            "bagh match club casual --games 200 --seed 1"};
  }

  void declare(Arguments& arguments) override {
    std::vector<std::string> names = level_names();
    names.emplace_back(novice_name);
    names.emplace_back(random_best_name);
    arguments.choice("FIRST", names, first_,
                     "The player whose score is shown: beginner, casual, club, expert, perfect, "
                     "novice or random-best");
    arguments.choice("SECOND", names, second_, "Its opponent");
    arguments.required("FIRST");
    arguments.required("SECOND");
    arguments.number("--games", games_, "How many games, with sides alternating (100)", 1,
                     1'000'000);
    arguments.number("--seed", seed_, "Which games they are (0)");
    arguments.number("--effort", effort_,
                     fmt::format("The positions that perfect looks at for a move ({})",
                                 effort_of(Level::perfect)),
                     0, 100'000'000);
    arguments.number("--threads", threads_, "How many games at a time (one for each core)", 1,
                     1024);
  }

  ExitCode run(const Context& context) override {
    Console& console = context.console;
    const Game& game = context.game();
    const std::shared_ptr<const Oracle> oracle =
        plays_by_the_database(*first_) || plays_by_the_database(*second_)
            ? oracle_source(context)(game)
            : nullptr;
    MatchOptions options{games_.value_or(100), seed_.value_or(0),
                         threads_.value_or(available_threads())};
    if (Console::errors_are_terminal()) {
      options.on_progress = [games = options.games](int done) {
        Console::status(done < games ? fmt::format("\r{} of {} games", done, games) : "\r\x1b[K");
      };
    }
    const MatchResult result =
        play_match(game, entrant(*first_, oracle.get()), entrant(*second_, oracle.get()), options);

    console.print("{} against {} in {}: {}, seed {}\n\n", *first_, *second_, game.name(),
                  count_of(options.games, "game"), options.seed);
    console.print("{:<12}{:>8}{:>8}{:>8}{:>9}   {}\n", *first_, "wins", "draws", "losses", "score",
                  "95% interval");
    print_tally(console, "as tigers", result.as_tigers);
    print_tally(console, "as goats", result.as_goats);
    print_tally(console, "in all", result.overall());
    return ExitCode::done;
  }

 private:
  Entrant entrant(const std::string& name, const Oracle* oracle) const {
    if (name == novice_name) {
      return {make_novice};
    }
    if (name == random_best_name) {
      return {[oracle](std::uint64_t seed) { return make_random_best(*oracle, seed); }, oracle};
    }
    const Level level = *find_level(name);
    if (!needs_oracle(level)) {
      return {[level](std::uint64_t seed) { return make_player(level, {seed}); }};
    }
    return {[level, oracle, effort = effort_](std::uint64_t seed) {
              return make_player(level, {seed, oracle, effort});
            },
            oracle};
  }

  std::optional<std::string> first_;
  std::optional<std::string> second_;
  std::optional<int> games_;
  std::optional<std::uint64_t> seed_;
  std::optional<std::int64_t> effort_;
  std::optional<int> threads_;
};

}  // namespace

std::unique_ptr<Command> match_command() {
  return std::make_unique<MatchCommand>();
}

}  // namespace bagh
