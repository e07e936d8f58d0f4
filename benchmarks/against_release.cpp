// The parts that run a released program in turn with this one. Both are only run, never looked
// into.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <stdexcept>

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/notation/notation.hpp"
#include "io/stopwatch.hpp"
#include "parts.hpp"
#include "reading_tools.hpp"
#include "support/places.hpp"

namespace bagh {
namespace {

pid_t start_silently(std::vector<std::string> words) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  static_cast<void>(std::fflush(stdout));  // Or the child would print it too.
  const pid_t child = fork();
  if (child == 0) {
    if (std::freopen("/dev/null", "r", stdin) != nullptr &&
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

double seconds_to_run(const std::vector<std::string>& words) {
  const Stopwatch stopwatch;
  const pid_t child = start_silently(words);
  int status = 0;
  if (waitpid(child, &status, 0) != child || status != 0) {
    throw std::runtime_error(words.front() + " " + words.at(1) + " failed");
  }
  return stopwatch.seconds();
}

/// One of the two programs, with a folder of its own.
class Contender {
 public:
  explicit Contender(std::filesystem::path program) : program_(std::move(program)) {}

  std::filesystem::path file(std::string_view name) const { return folder_.path() / name; }

  double run(std::vector<std::string> words) const {
    words.insert(words.begin(), program_);
    words.insert(words.end(), {"--db", file("databases")});
    return seconds_to_run(words);
  }

  double solve_afresh(std::vector<std::string> game = {}) const {
    clear();
    game.insert(game.begin(), "solve");
    return run(game);
  }

  void clear() const {
    remove_all(file("databases"));
    sync();
  }

 private:
  std::filesystem::path program_;
  ScratchFolder folder_;
};

class Contest {
 public:
  Contest(Bench& bench, std::string_view heading)
      : bench_(bench), both_{Contender(released(bench)), Contender(build_folder() / "bagh")} {
    Report::heading(fmt::format("{}, in turn with the release, best of {}", heading, bench.turns));
  }

  /// `job` returns its time, in that unit.
  void compare(std::string_view name, std::string_view unit, double must,
               const std::function<double(const Contender&)>& job) {
    std::array<double, 2> best{INFINITY, INFINITY};
    for (int turn = 0; turn < bench_.turns; ++turn) {
      for (std::size_t i = 0; i < both_.size(); ++i) {
        best[i] = std::min(best[i], job(both_[i]));
      }
    }
    Report::figure(fmt::format("{}, released", name), best[0], unit);
    Report::figure("  now", best[1], unit);
    bench_.report.at_most("  against the release", best[1] / best[0], "times", must);
  }

  void compare_solves(std::string_view name, double must, const std::vector<std::string>& game) {
    compare(name, "s", must, [&](const Contender& each) {
      const double seconds = each.solve_afresh(game);
      each.clear();
      return seconds;
    });
  }

  void solve_both() const {
    for (const Contender& each : both_) {
      each.solve_afresh();
    }
  }

 private:
  static std::filesystem::path released(const Bench& bench) {
    if (!bench.released) {
      throw std::runtime_error("that part needs --released PROGRAM");
    }
    return *bench.released;
  }

  Bench& bench_;
  std::array<Contender, 2> both_;
};

}  // namespace

void bench_release_solve(Bench& bench) {
  Contest contest(bench, "The 25-point board");
  contest.compare("Solve", "s", 0.95, [](const Contender& each) { return each.solve_afresh(); });
  constexpr int queries = 41;
  const std::vector<Position> positions = random_positions(bench.game, queries, 1);
  contest.compare("query, whole process, median", "ms", 0.7, [&](const Contender& each) {
    return 1e3 * median_seconds(queries, [&](int i) {
             each.run(
                 {"query", format_position(bench.game, positions[i]), "--game", bench.game.name()});
           });
  });
}

void bench_release_reading(Bench& bench) {
  Contest contest(bench, "Its pack and its proof");
  contest.solve_both();
  contest.compare("pack", "s", 0.6, [](const Contender& each) {
    remove(each.file("full.baghpack"));
    return each.run({"pack", "-o", each.file("full.baghpack")});
  });
  contest.compare("verify --full", "s", 0.35,
                  [](const Contender& each) { return each.run({"verify", "--full"}); });
}

void bench_release_large(Bench& bench) {
  Contest contest(bench, "The largest games");
  contest.compare_solves("With piles", 1.2, {"--game", "bagh-batti"});
  contest.compare_solves("With 20 kills to win", 0.4, {"--game", "bagh-chal", "--captures", "20"});
}

}  // namespace bagh
