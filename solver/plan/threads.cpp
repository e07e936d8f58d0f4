#include "solver/plan/threads.hpp"

#include <algorithm>
#include <latch>
#include <optional>
#include <thread>
#include <vector>

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/task_arena.h>

#include "solver/plan/machine.hpp"

namespace bagh {

int startable_threads(int wanted, double memory) {
  // Each thread reserves a stack, and the C library a heap of 64 MiB for it.
  constexpr double thread_address_space = 80e6;
  // A solve's writer and RocksDB start a few of their own.
  constexpr int others = 3;
  const double fitting = (available_address_space() - memory) / thread_address_space;
  const int most = static_cast<int>(std::clamp<double>(fitting - others, 1, wanted));
  if (most == 1) {
    return 1;
  }

  // The number of processes may be limited too, in ways that only trying shows.
  std::latch counted(1);
  std::vector<std::jthread> trial;
  trial.reserve(most + others);
  bool has_room = true;
  while (has_room && std::ssize(trial) < most - 1 + others) {
    try {
      trial.emplace_back([&] { counted.wait(); });
    } catch (const std::exception&) {
      has_room = false;
    }
  }
  counted.count_down();
  return std::max(static_cast<int>(trial.size()) + 1 - others, 1);
}

void run_on_threads(int threads, const std::function<void()>& work) {
  // Unless it is told so, oneTBB gives an arena no more threads than the machine has cores.
  std::optional<tbb::global_control> more;
  if (threads > tbb::info::default_concurrency()) {
    more.emplace(tbb::global_control::max_allowed_parallelism, threads);
  }
  tbb::task_arena(threads).execute(work);
}

void run_in_parallel(const std::function<void()>& work, std::optional<int> wanted) {
  run_on_threads(startable_threads(wanted.value_or(available_threads())), work);
}

}  // namespace bagh
