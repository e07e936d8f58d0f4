#include "timed_solve.hpp"

#include <array>
#include <cstdio>
#include <stdexcept>

#include <fmt/format.h>
#include <malloc.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "db/store/location.hpp"
#include "io/files.hpp"
#include "io/folders.hpp"
#include "measure.hpp"
#include "solver/solve.hpp"
#include "solver/verify/verify.hpp"

namespace bagh {
namespace {

[[noreturn]] void solve_and_tell(const Game& game, const std::filesystem::path& root,
                                 const SolveOptions& options, const Descriptor& parent) {
  try {
    TimedSolve result;
    SolveObserver silent;
    result.seconds = seconds_for([&] { result.phases = solve(game, root, options, silent).times; });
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
