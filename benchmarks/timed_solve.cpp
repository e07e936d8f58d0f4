#include "timed_solve.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <stdexcept>

#include <fmt/format.h>
#include <malloc.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "db/store/location.hpp"
#include "io/files.hpp"
#include "io/folders.hpp"
#include "io/system/descriptor.hpp"
#include "measure.hpp"
#include "solver/solve.hpp"
#include "solver/verify/verify.hpp"

namespace bagh {
namespace {

double cpu_seconds(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

/// At worst a loop's longest class is begun last, and then the other threads wait for all of it.
void model_cores(const std::vector<LoopTime>& loops, TimedSolve& solve) {
  solve.outside_loops = solve.seconds;
  for (const LoopTime& loop : loops) {
    solve.outside_loops -= loop.work;
  }
  std::ranges::transform(modelled_cores, solve.modelled_seconds.begin(), [&](int cores) {
    double seconds = solve.outside_loops;
    for (const LoopTime& loop : loops) {
      seconds += std::max(loop.work / cores + loop.longest_class, loop.longest_table);
    }
    return seconds;
  });
}

[[noreturn]] void solve_and_tell(const Game& game, const std::filesystem::path& root,
                                 const SolveOptions& options, const Descriptor& parent) {
  try {
    TimedSolve result;
    SolveObserver silent;
    SolveReport report;
    result.seconds = seconds_for([&] { report = solve(game, root, options, silent); });
    result.phases = report.times;
    result.behind_loops =
        cpu_seconds(CLOCK_PROCESS_CPUTIME_ID) - cpu_seconds(CLOCK_THREAD_CPUTIME_ID);
    model_cores(report.loops, result);
    const Database database(game, root);
    check_digest(database);
    result.positions = static_cast<double>(database.ledger().positions());
    _exit(write(parent.get(), &result, sizeof result) < 0 ? 1 : 0);
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    _exit(1);
  }
}

}  // namespace

TimedSolve timed_solve(const Game& game, const std::filesystem::path& root,
                       const SolveOptions& options) {
  remove_all(root);
  sync();
  malloc_trim(0);  // Or what earlier parts have freed would count as the child's memory.
  std::array<int, 2> ends{};
  const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
  if (child < 0) {
    throw std::runtime_error("cannot start a process");
  }
  const Descriptor from_child(ends[0]);
  const Descriptor to_parent(ends[1]);
  if (child == 0) {
    solve_and_tell(game, root, options, to_parent);
  }
  int status = 0;
  rusage usage{};
  TimedSolve result;
  if (wait4(child, &status, 0, &usage) != child || status != 0 ||
      read(from_child.get(), &result, sizeof result) != sizeof result) {
    throw std::runtime_error("the solve failed");
  }
  result.memory = 1024.0 * static_cast<double>(usage.ru_maxrss);
  result.disk = static_cast<double>(bytes_in(root));
  return result;
}

}  // namespace bagh
