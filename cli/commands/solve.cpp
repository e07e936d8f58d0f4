// `bagh solve`: solves, resumes or mends a database, and then gives the start position's value.

#include "solver/solve.hpp"

#include <array>
#include <cmath>
#include <cstdlib>

#include "cli/commands.hpp"
#include "cli/printing/progress.hpp"
#include "cli/printing/solve_progress.hpp"
#include "cli/shared_options.hpp"
#include "cli/signals.hpp"
#include "db/probe/tablebase.hpp"
#include "db/store/database.hpp"
#include "db/store/location.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

/// "2G", "1.5 GB", "512MiB". A GB is 10^9 bytes.
double parse_memory_size(const std::string& given) {
  const std::string text = to_lower(trim(given));
  const std::size_t digits = std::min(text.find_first_not_of("0123456789."), text.size());
  const std::string number = text.substr(0, digits);
  char* end = nullptr;
  const double count = std::strtod(number.c_str(), &end);

  std::string_view unit = trim(std::string_view(text).substr(digits));
  unit.remove_suffix(unit.ends_with('b') ? 1 : 0);
  const bool binary = unit.size() == 2 && unit.back() == 'i';
  unit.remove_suffix(binary ? 1 : 0);
  constexpr std::array<std::string_view, 5> prefixes{"", "k", "m", "g", "t"};
  const auto* prefix = std::ranges::find(prefixes, unit);
  const double bytes = count * std::pow(binary ? 1024 : 1000, prefix - prefixes.begin());
  if (*end != '\0' || prefix == prefixes.end() || bytes < 1 || bytes > 1e15) {
    throw InputError({"bad-memory-size",
                      "--memory takes a size such as 2G or 1500M, up to 1000T, not {given:quoted}"},
                     given);
  }
  return bytes;
}

class SolveCommand final : public Command {
 public:
  Help help() const override {
    return {"solve", "Solve a game into its database, or resume or mend it",
            "bagh solve --game square-4x4"};
  }

  void declare(Arguments& arguments) override {
    constexpr int most_threads = 1024;
    arguments.number("--threads", options_.threads, "Threads to use (one a core)", 1, most_threads);
    arguments.text("--memory", "SIZE", memory_, "The most memory to use, such as 2G");
    arguments.flag("--outcomes-only", options_.outcomes_only,
                   "For small disks: no distances while goats are being placed");
    arguments.choice("--kernel", {"auto", "scalar"}, kernel_, "Vector instructions, or none");
    arguments.choice("--progress", {"text", "json"}, progress_,
                     "Progress for people, or as JSON for programs");
  }

  bool takes_packs() const override { return false; }

  ExitCode run(const Context& context) override {
    options_.memory = memory_ ? std::optional(parse_memory_size(*memory_)) : std::nullopt;
    options_.kernel = kernel_ == "scalar" ? Kernel::scalar : Kernel::vector;
    if (progress_ != "json") {
      end_solve_on_signals(Farewell::text);
      solve_and_print(context, solve_progress_as_text(context.console, context.game(), options_));
      return ExitCode::done;
    }
    end_solve_on_signals(Farewell::json);
    try {
      solve_and_print(context, solve_progress_as_json(context.game()));
    } catch (const std::exception& error) {
      print_solve_failure(error);
      return exit_code_of(error);
    }
    print_solve_done();
    return ExitCode::done;
  }

 private:
  void solve_and_print(const Context& context, std::unique_ptr<SolveObserver> progress) const {
    const Stopwatch stopwatch;
    const SolveReport report = solve(context.game(), context.root(), options_, *progress);
    progress.reset();
    if (report.not_upgraded) {
      print_not_upgraded(context.console, *report.not_upgraded, progress_ == "json");
    }
    print_result(context, report, stopwatch.seconds());
  }

  static void print_result(const Context& context, const SolveReport& report, double seconds) {
    const Game& game = context.game();
    const Database database(game, context.root());
    const Tablebase tablebase(database);
    Console& console = context.console;
    console.print("{} from the start, with perfect play: {}\n", game.name(),
                  console.paint(Ink::strong, describe(tablebase.value(game.start()))));
    const std::size_t slices = stored_slices(game).size();
    std::string done = report.mended ? "Mended; checked" : "Already solved; checked";
    if (report.slices_solved > 0) {
      done = report.slices_solved == slices
                 ? "Solved"
                 : fmt::format("Solved {} of {} slices; checked or solved", report.slices_solved,
                               slices);
    }
    console.print("{} {} positions in {}: {} in {}\n", done,
                  with_commas(database.ledger().positions(spare_goats(game))),
                  format_seconds(seconds),
                  format_bytes(static_cast<double>(database_bytes(database.folder()))),
                  printable(database.folder().string()));
    const std::string options = options_for(game, context.root());
    console.print("Try next:\n  bagh query{0}\n  bagh view{0}\n", options);
  }

  SolveOptions options_;
  std::optional<std::string> memory_;
  std::optional<std::string> kernel_;
  std::optional<std::string> progress_;
};

}  // namespace

std::unique_ptr<Command> solve_command() {
  return std::make_unique<SolveCommand>();
}

}  // namespace bagh
