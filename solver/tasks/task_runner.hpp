// Carries out the tasks of a schedule, one after another, each on all threads.
//
// It works with the transposed index. Most of the tigers' moves then change only the rows, which
// the fold takes as they lie, and leaves unread where the move is illegal.
#pragma once

#include <filesystem>
#include <functional>
#include <mutex>
#include <vector>

#include "db/store/writing/writer.hpp"
#include "solver/plan/options.hpp"
#include "solver/plan/schedule.hpp"
#include "solver/slices/class_loop.hpp"
#include "solver/sliding/sliding.hpp"
#include "solver/steps/class_step.hpp"
#include "solver/tasks/held_slices.hpp"
#include "solver/tasks/slice_output.hpp"

namespace bagh {

class TaskRunner {
 public:
  struct Setting {
    const Index& index;
    const SolveOptions& options;
    const std::filesystem::path& root;
    double slices_bytes;  ///< What the plan allows for those in memory.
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
  /// The same, given the class's earlier layer or null. What that has settled may be left wrong.
  using LayerSource = std::function<std::span<ValueByte>(ClassId, const ValueByte*, Workspace&)>;
  /// The goats' turns and the tigers' turns that one layer of a task reads.
  struct Sources {
    Successors of_tigers;
    const SliceValues* after_pile_step = nullptr;
  };
  /// One layer of a stored slice, whose classes are all written.
  struct Layer {
    std::unique_ptr<SliceDraft> draft;
    SliceSummary summary;
  };

  Sources gather_sources(const Task& task, int layer);
  /// The layer before, among the task's `drafts`; null for the first.
  std::unique_ptr<EarlierLayer> earlier_layer(Slice slice, const SliceDrafts& drafts) const;
  std::vector<Layer> solve_sliding_layer(Slice slice, const Sources& sources,
                                         const SliceDrafts& drafts);
  std::vector<Layer> solve_placement_layer(Slice slice, bool distances, const Sources& sources,
                                           const SliceDrafts& drafts);
  /// Stores the classes, each with the earlier layer's wins, and takes each back by the goats'
  /// placements.
  Layer settle(Slice slice, bool distances, const EarlierLayer* earlier, const LayerSource& source);
  /// Counts and writes them.
  Layer store(Slice slice, bool distances, const ClassSource& source);
  Layer store_digits(Slice slice, const SliceValues& digits);
  SliceOutput begin_output(Slice slice, bool distances);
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
