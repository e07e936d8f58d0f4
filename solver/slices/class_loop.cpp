#include "solver/slices/class_loop.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace bagh {
namespace {

Sharing sharing_for(ClassId classes) {
  // With this many each, the wait for the last class is a few percent of the whole.
  constexpr ClassId classes_a_thread = 8;
  const auto threads = static_cast<ClassId>(tbb::this_task_arena::max_concurrency());
  return threads > 1 && classes < classes_a_thread * threads ? Sharing::among_threads
                                                             : Sharing::none;
}

}  // namespace

ClassLoop::ClassLoop(ClassId classes, Kernel kernel)
    : sharing_(sharing_for(classes)),
      workspaces_([kernel, this] { return Workspace{FoldKernel(kernel, sharing_)}; }) {}

void ClassLoop::run(ClassRange classes,
                    const std::function<void(ClassId, Workspace&)>& solve_class) {
  std::atomic<ClassId> next = 0;
  std::vector<double> seconds(classes.count);
  tbb::parallel_for(
      ClassId{0}, classes.count,
      [&](ClassId /*unordered*/) {
        const ClassId number = next++;
        const Stopwatch stopwatch;
        // A thread that waits inside a class must not take up another with the same workspace.
        tbb::this_task_arena::isolate(
            [&] { solve_class(classes.first + number, workspaces_.local()); });
        seconds[number] = stopwatch.seconds();
      },
      tbb::simple_partitioner());
  loops_.push_back({std::reduce(seconds.begin(), seconds.end()), std::ranges::max(seconds)});
}

PhaseTimes ClassLoop::times() const {
  PhaseTimes sum{};
  for (const Workspace& work : workspaces_) {
    std::ranges::transform(sum, work.times, sum.begin(), std::plus());
  }
  return sum;
}

}  // namespace bagh
