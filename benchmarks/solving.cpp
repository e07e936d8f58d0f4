// The parts that time solves.

#include <array>
#include <numeric>

#include <fmt/format.h>

#include "parts.hpp"
#include "solver/plan/machine.hpp"
#include "support/plain_solver.hpp"
#include "support/program.hpp"

namespace bagh {
namespace {

constexpr double gigabyte = 1e9;

const TimedSolve& full_solve(Bench& bench) {
  if (!bench.full) {
    bench.full = timed_solve(bench.game, bench.root);
  }
  return *bench.full;
}

double in_no_phase(const TimedSolve& solve, int threads) {
  return solve.seconds * threads - std::reduce(solve.phases.begin(), solve.phases.end());
}

void report_phases(const TimedSolve& solve, int threads = available_threads()) {
  constexpr std::array names{"sliding phase",      "tigers' step", "goats' step", "counting",
                             "hashing and coding", "writing",      "reading back"};
  static_assert(names.size() == PhaseTimes().size());
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (solve.phases[i] > 0) {
      Report::figure(fmt::format("  {}", names[i]), solve.phases[i], "core-s");
    }
  }
  Report::figure("  setting up, and waiting", in_no_phase(solve, threads), "core-s");
}

}  // namespace

void bench_solve(Bench& bench) {
  Report::heading("The 25-point board");
  const TimedSolve& solve = full_solve(bench);
  bench.report.duration("Solve, stored and synced", solve.seconds, 5);
  report_phases(solve);
  Report::figure("Positions a core-second",
                 solve.positions / solve.seconds / available_threads() / 1e6, "million");
  bench.report.at_most("Peak memory", solve.memory / gigabyte, "GB", 3.7);
  bench.report.at_most("Database", solve.disk / gigabyte, "GB", 4.5);
}

void bench_threads(Bench& bench) {
  Report::heading("One thread beside all");
  const double all = full_solve(bench).seconds;
  // It writes as many tables as a large machine would.
  const TimedSolve one =
      timed_solve(bench.game, bench.root, {.threads = 1, .most_tables = modelled_cores.back()});
  const double two =
      available_threads() == 2 ? all : timed_solve(bench.game, bench.root, {.threads = 2}).seconds;
  Report::figure("One thread", one.seconds, "s");
  report_phases(one, 1);
  bench.report.at_least("Two threads against one", one.seconds / two, "times", 1.8);
  Report::figure("All threads against one", one.seconds / all, "times");
  Report::figure("Outside the loops over the classes", 100 * one.outside_loops / one.seconds, "%");
  Report::figure("Finishing the tables, beside the rest", 100 * one.behind_loops / one.seconds,
                 "%");
  bench.report.at_most("Work for one thread at a time, both",
                       100 * (one.outside_loops + one.behind_loops) / one.seconds, "%", 1);
  for (std::size_t i = 0; i < modelled_cores.size(); ++i) {
    Report::figure(fmt::format("What work and waits allow on {} cores", modelled_cores[i]),
                   one.seconds / one.modelled_seconds[i], "times");
  }
}

void bench_memory(Bench& bench) {
  Report::heading("With --memory 2G");
  const double unlimited = full_solve(bench).seconds;
  const TimedSolve solve = timed_solve(bench.game, bench.root, {.memory = 2 * gigabyte});
  bench.report.at_most("Peak memory", solve.memory / gigabyte, "GB", 2);
  bench.report.at_most("Time against the plain solve", solve.seconds / unlimited, "times", 1.5);
}

void bench_outcomes(Bench& bench) {
  Report::heading("With --outcomes-only");
  const TimedSolve solve = timed_solve(bench.game, bench.root, {.outcomes_only = true});
  Report::figure("Solve", solve.seconds, "s");
  bench.report.at_most("Database", solve.disk / 1e6, "MB", 1400);
}

void bench_kernels(Bench& bench) {
  Report::heading("The scalar kernel beside the vector one, on aadu-puli-aatam --captures 1");
  const Game game = built_in_game("aadu-puli-aatam").with({.captures_to_win = 1});
  const TimedSolve vector = timed_solve(game, bench.root);
  const TimedSolve scalar = timed_solve(game, bench.root, {.kernel = Kernel::scalar});
  Report::figure("Vector", vector.seconds, "s");
  Report::figure("Scalar", scalar.seconds, "s");
  for (const auto& [name, phase] : {std::pair{"Tigers' step", Phase::tigers_step},
                                    {"Goats' step", Phase::goats_step},
                                    {"Coding", Phase::coding}}) {
    Report::figure(fmt::format("{}, scalar against vector", name),
                   scalar.phase(phase) / vector.phase(phase), "times");
  }
}

void bench_baseline(Bench& bench) {
  Report::heading("square-4x4");
  const double whole = median_seconds(9, [&](int run) {
    if (run_bagh({"solve", "--game", "square-4x4", "--db", bench.root / std::to_string(run)})
            .exit_code != 0) {
      throw std::runtime_error("bagh solve failed");
    }
  });
  const double plain =
      seconds_for([] { const PlainSolver solver(built_in_game("square-4x4"), true); });
  bench.report.at_most("Solve, whole process, median", whole, "s", 0.5);
  Report::figure("The plain solver of the tests, one thread", plain, "s");
}

void bench_regional(Bench& bench) {
  for (const char* name : {"aadu-puli-aatam", "adu-huli"}) {
    Report::heading(name);
    const TimedSolve solve = timed_solve(built_in_game(name), bench.root);
    bench.report.duration("Solve, stored and synced", solve.seconds, 3);
    report_phases(solve);
    Report::figure("Peak memory", solve.memory / gigabyte, "GB");
    Report::figure("Database", solve.disk / gigabyte, "GB");
  }
}

void bench_piles(Bench& bench) {
  Report::heading("bagh-batti");
  const TimedSolve piles = timed_solve(built_in_game("bagh-batti"), bench.root);
  bench.report.duration("Solve, stored and synced", piles.seconds, 20);
  report_phases(piles);
  bench.report.at_most("Peak memory", piles.memory / gigabyte, "GB", 8);
  bench.report.at_most("Database", piles.disk / gigabyte, "GB", 8);
}

}  // namespace bagh
