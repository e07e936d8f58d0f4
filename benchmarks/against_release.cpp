// The part that runs a released program in turn with this one. Both are only run, never looked
// into.

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <stdexcept>
#include <thread>

#include <fmt/format.h>
#include <malloc.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "db/store/ledger_file.hpp"
#include "db/store/location.hpp"
#include "engine/notation/notation.hpp"
#include "io/folders.hpp"
#include "io/stopwatch.hpp"
#include "parts.hpp"
#include "reading_tools.hpp"
#include "support/places.hpp"

namespace bagh {
namespace {

struct ProgramRun {
  double seconds = 0;
  double memory = 0;
};

pid_t start_silently(std::vector<std::string> words, const std::filesystem::path& input) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  static_cast<void>(std::fflush(stdout));  // Or the child would print it too.
  const pid_t child = fork();
  if (child == 0) {
    if (std::freopen(input.c_str(), "r", stdin) != nullptr &&
        std::freopen("/dev/null", "w", stdout) != nullptr &&
        dup2(STDOUT_FILENO, STDERR_FILENO) >= 0) {
      execvp(arguments[0], arguments.data());
    }
    _exit(1);
  }
  if (child < 0) {
    throw std::runtime_error("cannot start a process");
  }
  return child;
}

/// Until it ends, or until `is_done`.
ProgramRun timed_run(const std::vector<std::string>& words,
                     const std::filesystem::path& input = "/dev/null",
                     const std::function<bool()>& is_done = {}) {
  malloc_trim(0);  // Or what earlier parts have freed would count as the child's memory.
  const Stopwatch stopwatch;
  const pid_t child = start_silently(words, input);
  int status = 0;
  rusage usage{};
  while (wait4(child, &status, is_done ? WNOHANG : 0, &usage) == 0) {
    if (is_done()) {
      const double seconds = stopwatch.seconds();
      kill(child, SIGKILL);
      waitpid(child, &status, 0);
      return {seconds};
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  if (status != 0) {
    throw std::runtime_error(words.front() + " failed");
  }
  return {stopwatch.seconds(), 1024.0 * static_cast<double>(usage.ru_maxrss)};
}

/// One of the two programs, with the folder that they take turns in.
class Contender {
 public:
  Contender(std::filesystem::path program, const Bench& bench)
      : program_(std::move(program)), root_(bench.root), game_(bench.game) {}

  ProgramRun solve(const std::vector<std::string>& options = {}) const {
    std::vector<std::string> words = fresh_solve(game_);
    words.insert(words.end(), options.begin(), options.end());
    return timed_run(words);
  }

  /// Those slices come first, and the ledger tells when they are stored.
  double sliding_seconds(const Game& game) const {
    const auto is_stored = [&] {
      const std::optional<Ledger> ledger = read_ledger(database_folder(game, root_));
      return ledger && ledger->slices.contains({Side::tigers, 0, game.goats()});
    };
    return timed_run(fresh_solve(game), "/dev/null", is_stored).seconds;
  }

  /// On one core: what each further position adds to a batch, in the median of nine.
  double seconds_a_value() const {
    constexpr int few = 500;
    constexpr int more = 5'000;
    const ScratchFolder folder;
    const auto batch = [&](int count) {
      std::string lines;
      for (const Position& position : random_positions(game_, count, 1)) {
        lines += format_position(game_, position) + "\n";
      }
      const std::filesystem::path file = folder.write("positions", lines);
      return median_seconds(9, [&](int) {
        timed_run({"taskset", "--cpu-list", std::to_string(sched_getcpu()), program_, "query", "-",
                   "--value-only", "--json", "--game", game_.name(), "--db", root_},
                  file);
      });
    };
    return (batch(few + more) - batch(few)) / more;
  }

 private:
  std::vector<std::string> fresh_solve(const Game& game) const {
    remove_all(root_);
    sync();
    return {program_, "solve", "--game", game.name(), "--db", root_};
  }

  std::filesystem::path program_;
  std::filesystem::path root_;
  Game game_;
};

/// Of the release, and of this program.
using Figures = std::array<double, 2>;

void compare(Report& report, std::string_view name, Figures figures, double scale,
             std::string_view unit, double must) {
  Report::figure(fmt::format("{}, released", name), scale * figures[0], unit);
  Report::figure("  now", scale * figures[1], unit);
  report.at_most("  against the release", figures[1] / figures[0], "times", must);
}

}  // namespace

void bench_release(Bench& bench) {
  Report::heading("In turn with the released program");
  if (!bench.released) {
    throw std::runtime_error("the part `release` needs --released PROGRAM");
  }
  const std::array both{Contender(*bench.released, bench),
                        Contender(build_folder() / "bagh", bench)};
  Figures seconds{};
  Figures memory{};
  Figures disk{};
  Figures value{};
  for (std::size_t i = 0; i < both.size(); ++i) {
    const ProgramRun solve = both[i].solve();
    seconds[i] = solve.seconds;
    memory[i] = solve.memory;
    disk[i] = static_cast<double>(bytes_in(bench.root));
    value[i] = both[i].seconds_a_value();
  }
  compare(bench.report, "Solve", seconds, 1, "s", 0.8);
  compare(bench.report, "Peak memory", memory, 1e-9, "GB", 1);
  compare(bench.report, "Database", disk, 1e-9, "GB", 1);
  compare(bench.report, "One value", value, 1e6, "us", 0.8);
  bench.report.at_most("--outcomes-only against our plain solve",
                       both[1].solve({"--outcomes-only"}).seconds / seconds[1], "times", 1);

  const Game adu_huli = built_in_game("adu-huli");
  compare(bench.report, "Sliding of adu-huli",
          {both[0].sliding_seconds(adu_huli), both[1].sliding_seconds(adu_huli)}, 1, "s", 0.6);
}

}  // namespace bagh
