// Carries out the tasks of a schedule, one after another, each on all threads.
//
// It works with the transposed index. Most of the tigers' moves then change only the rows, which
// the fold takes as they lie, and leaves unread where the move is illegal.
#pragma once

#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <set>

#include "db/store/writing/writer.hpp"
#include "solver/options.hpp"
#include "solver/plan/schedule.hpp"
#include "solver/retrograde/class_loop.hpp"
#include "solver/retrograde/held_slices.hpp"
#include "solver/retrograde/sliding/sliding.hpp"
#include "solver/retrograde/steps/class_step.hpp"

namespace bagh {

class TaskRunner {
 public:
  struct Setting {
    const Index& index;
    const SolveOptions& options;
    const std::filesystem::path& root;
    const std::set<Slice>& finished;  ///< Before this solve.
    double slices_bytes;              ///< What the plan allows for those in memory.
    DatabaseWriter& writer;
    /// Told how many more entries of the task's slice are solved; never from two threads at once.
    std::function<void(Slice, double)> advance;
  };

  explicit TaskRunner(Setting setting);

  /// With as many layers as its wins need.
  void run(const Task& task);
  const ClassLoop& loop() const { return loop_; }

 private:
  /// Gives the values of one class, which may be in the workspace.
  using ClassSource = std::function<std::span<ValueByte>(ClassId, Workspace&)>;
  /// What one layer of a task reads.
  struct Sources {
    Successors of_tigers;
    const SliceValues* after_pile_step = nullptr;
    bool have_next_layer = false;
    std::unique_ptr<EarlierLayer> earlier_layer;
  };

  Sources gather_sources(const Task& task, int layer);
  // These return whether a further layer is needed.
  bool run_sliding(Slice slice, Sources sources);
  bool run_placement(Slice slice, const Sources& sources);
  bool store(Slice slice, const Sources& sources, const ClassSource& source);
  bool keeps_distances(Slice slice) const;
  void advance(Slice slice, double entries);

  Setting setting_;
  Index index_;
  Steps steps_;
  ClassLoop loop_;
  HeldSlices held_;
  ClassEncoder encoder_;
  std::mutex progress_mutex_;
};

}  // namespace bagh
