// The one parallel loop of a solve: over the classes, in order, on all threads.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include <tbb/enumerable_thread_specific.h>

#include "db/index/index.hpp"
#include "db/kernel/fold.hpp"
#include "io/stopwatch.hpp"
#include "solver/slices/timings.hpp"

namespace bagh {

/// What a thread needs to solve a class.
struct Workspace {
  FoldKernel fold_kernel;
  std::vector<ValueByte> values;
  std::vector<ValueByte> transposed;

  PhaseTimes times{};
};

/// It never shrinks, since growing again would clear it.
template <typename Item>
Item* room_for(std::vector<Item>& buffer, std::size_t size) {
  buffer.resize(std::max(buffer.size(), size));
  return buffer.data();
}

/// Adds its lifetime to a phase, once for each thread that works meanwhile.
class PhaseTimer {
 public:
  PhaseTimer(Workspace& work, Phase phase, int threads = 1)
      : seconds_(work.times[static_cast<std::size_t>(phase)]), threads_(threads) {}
  PhaseTimer(const PhaseTimer&) = delete;
  PhaseTimer& operator=(const PhaseTimer&) = delete;
  ~PhaseTimer() { seconds_ += threads_ * stopwatch_.seconds(); }

 private:
  double& seconds_;
  int threads_;
  Stopwatch stopwatch_;
};

class ClassLoop {
 public:
  ClassLoop(ClassId classes, Kernel kernel);

  /// Where classes are too few to fill the threads, these share the work inside each class too.
  Sharing sharing() const { return sharing_; }

  /// Classes that are close in order read much the same, so the threads take them strictly in turn.
  void run(ClassRange classes, const std::function<void(ClassId, Workspace&)>& solve_class);

  /// The last loop could not have ended sooner than this, on any number of threads.
  void note_longest_table(double seconds) { loops_.back().longest_table = seconds; }

  Workspace& own_workspace() { return workspaces_.local(); }
  PhaseTimes times() const;
  const std::vector<LoopTime>& loops() const { return loops_; }

 private:
  Sharing sharing_;
  tbb::enumerable_thread_specific<Workspace> workspaces_;
  std::vector<LoopTime> loops_;
};

}  // namespace bagh
