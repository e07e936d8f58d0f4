// The part that runs a released program in turn with this one. Both are only run, never looked
// into.

#include <algorithm>
#include <array>
#include <cstdio>
#include <stdexcept>

#include <fmt/format.h>
#include <malloc.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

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
  double disk = 0;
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

ProgramRun timed_run(const std::vector<std::string>& words,
                     const std::filesystem::path& input = "/dev/null") {
  malloc_trim(0);  // Or what earlier parts have freed would count as the child's memory.
  const Stopwatch stopwatch;
  const pid_t child = start_silently(words, input);
  int status = 0;
  rusage usage{};
  if (wait4(child, &status, 0, &usage) != child || status != 0) {
    throw std::runtime_error(words.front() + " failed");
  }
  return {stopwatch.seconds(), 1024.0 * static_cast<double>(usage.ru_maxrss)};
}

/// One of the two programs, with the folder that they take turns in.
class Contender {
 public:
  Contender(std::filesystem::path program, const Bench& bench)
      : program_(std::move(program)), root_(bench.root), game_(bench.game) {}

  ProgramRun solve(const Game& game, const std::vector<std::string>& options = {}) const {
    remove_all(root_);
    sync();
    std::vector<std::string> words{program_, "solve", "--game", game.name(), "--db", root_};
    words.insert(words.end(), options.begin(), options.end());
    ProgramRun run = timed_run(words);
    run.disk = static_cast<double>(bytes_in(root_));
    return run;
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

/// The time is held to a ratio, and the rest to `most`.
void compare_solves(Report& report, std::string_view name, const std::array<ProgramRun, 2>& runs,
                    double ratio, ProgramRun most) {
  const auto& [released, now] = runs;
  compare(report, name, {released.seconds, now.seconds}, 1, "s", ratio);
  Report::figure("Its peak memory, released", released.memory / 1e9, "GB");
  report.at_most("  now", now.memory / 1e9, "GB", most.memory / 1e9);
  Report::figure("Its database, released", released.disk / 1e9, "GB");
  report.at_most("  now", now.disk / 1e9, "GB", most.disk / 1e9);
}

}  // namespace

void bench_release(Bench& bench) {
  Report::heading("In turn with the released program");
  if (!bench.released) {
    throw std::runtime_error("the part `release` needs --released PROGRAM");
  }
  const std::array both{Contender(*bench.released, bench),
                        Contender(build_folder() / "bagh", bench)};
  std::array<ProgramRun, 2> solves;
  Figures value{};
  for (std::size_t i = 0; i < both.size(); ++i) {
    solves[i] = both[i].solve(bench.game);
    value[i] = both[i].seconds_a_value();
  }
  compare_solves(bench.report, "Solve", solves, 1.2, {.memory = 3.7e9, .disk = 4.5e9});
  compare(bench.report, "One value", value, 1e6, "us", 1.2);
  bench.report.at_most("--outcomes-only against our plain solve",
                       both[1].solve(bench.game, {"--outcomes-only"}).seconds / solves[1].seconds,
                       "times", 1);

  const Game piles = built_in_game("bagh-batti");
  compare_solves(bench.report, "With piles", {both[0].solve(piles), both[1].solve(piles)}, 2,
                 {.memory = 8e9, .disk = 8e9});
}

}  // namespace bagh
