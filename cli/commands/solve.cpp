// `bagh solve`: solves, resumes or mends a database, and then gives the start position's value.

#include "solver/solve.hpp"

#include <array>
#include <cmath>
#include <csignal>
#include <cstdlib>

#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/printing/progress.hpp"
#include "cli/shared_options.hpp"
#include "db/probe/tablebase.hpp"
#include "db/store/database.hpp"
#include "db/store/location.hpp"
#include "io/errors.hpp"
#include "io/folders.hpp"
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
    throw InputError(fmt::format("--memory takes a size such as 2G or 1500M, up to 1000T, not {}",
                                 in_quotes(given)));
  }
  return bytes;
}

/// A solve may be killed at any moment, so Ctrl-C has nothing to wait for.
extern "C" void stop_solving(int signal) {
  constexpr std::string_view farewell = "\nStopped. The same command goes on from here.\n";
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, farewell.data(), farewell.size());
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

class SolveDisplay final : public SolveObserver {
 public:
  SolveDisplay(const Context& context, const SolveOptions& options)
      : context_(context), options_(options) {}

  void checking(double fraction) override {
    if (!progress_) {
      progress_.emplace("Checking");
    }
    progress_->update(fraction);
  }

  void mending(std::size_t lost_slices) override {
    progress_.reset();
    context_.console.note(
        lost_slices == 0 ? "The database's ledger is damaged, and is rebuilt from its tables."
                         : fmt::format("The database is damaged: {} must be solved again.",
                                       count_of(static_cast<std::int64_t>(lost_slices), "slice")));
  }

  void starting(const Needs& needs, int threads, std::size_t slices_left,
                std::size_t slices) override {
    progress_.reset();
    const std::string part = slices_left < slices
                                 ? fmt::format("the last {} of {} slices of ", slices_left, slices)
                                 : "";
    context_.console.note(
        fmt::format("Solving {}{} on {} ({}). It needs {} of memory and {} of disk.", part,
                    context_.game().name(), count_of(threads, "thread"),
                    options_.kernel == Kernel::scalar ? "scalar" : vector_instructions(),
                    format_bytes(needs.memory), format_bytes(needs.disk)));
    progress_.emplace("Solving");
  }

  void solving(double fraction, double positions) override {
    progress_->update(fraction, positions);
  }

 private:
  const Context& context_;
  const SolveOptions& options_;
  std::optional<Progress> progress_;
};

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
  }

  ExitCode run(const Context& context) override {
    options_.memory = memory_ ? std::optional(parse_memory_size(*memory_)) : std::nullopt;
    options_.kernel = kernel_ == "scalar" ? Kernel::scalar : Kernel::vector;
    static_cast<void>(std::signal(SIGINT, stop_solving));
    static_cast<void>(std::signal(SIGTERM, stop_solving));

    const Stopwatch stopwatch;
    const SolveReport report = [&] {
      SolveDisplay display(context, options_);
      return solve(context.game(), context.root(), options_, display);
    }();
    print_result(context, report, stopwatch.seconds());
    return ExitCode::done;
  }

 private:
  static void print_result(const Context& context, const SolveReport& report, double seconds) {
    const Game& game = context.game();
    const Database database(game, context.root());
    const Tablebase tablebase(database);
    Console& console = context.console;
    console.print("{} from the start, with perfect play: {}\n", game.name(),
                  console.paint(Ink::strong, describe(tablebase.value(game.start()))));
    const std::string_view checked = report.mended ? "Mended; checked" : "Already solved; checked";
    console.print("{} {} positions in {}: {} in {}\n",
                  report.slices_solved > 0 ? "Solved" : checked,
                  with_commas(database.ledger().positions()), format_seconds(seconds),
                  format_bytes(static_cast<double>(bytes_in(database.folder()))),
                  printable(database.folder().string()));
    const std::string options = options_for(game, context.root());
    console.print("Try next:\n  bagh query{0}\n  bagh view{0}\n", options);
  }

  SolveOptions options_;
  std::optional<std::string> memory_;
  std::optional<std::string> kernel_;
};

}  // namespace

std::unique_ptr<Command> solve_command() {
  return std::make_unique<SolveCommand>();
}

}  // namespace bagh
