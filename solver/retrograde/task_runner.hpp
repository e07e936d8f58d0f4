// Carries out the tasks of a schedule, one after another, each on all threads.
//
// It works with the transposed index. Most of the tigers' moves then change only the rows, which
// the fold takes as they lie, and leaves unread where the move is illegal.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <set>

#include "db/store/writing/writer.hpp"
#include "solver/options.hpp"
#include "solver/plan/schedule.hpp"
#include "solver/retrograde/class_loop.hpp"
#include "solver/retrograde/class_step.hpp"
#include "solver/retrograde/goat_step.hpp"
#include "solver/retrograde/slice_values.hpp"

namespace bagh {

class TaskRunner {
 public:
  struct Setting {
    const Index& index;
    const SolveOptions& options;
    const std::filesystem::path& root;
    const std::set<Slice>& finished;  ///< Before this solve.
    DatabaseWriter& writer;
    /// Told how many more entries of the task's slice are solved; never from two threads at once.
    std::function<void(Slice, double)> advance;
  };

  explicit TaskRunner(Setting setting);

  void run(const Task& task);
  const ClassLoop& loop() const { return loop_; }

 private:
  /// Gives the values of one class, which may be in the workspace.
  using ClassSource = std::function<std::span<const ValueByte>(ClassId, Workspace&)>;

  void run_sliding(Slice slice, const SliceValues* after_kill);
  void run_placement(Slice slice, const Successors& successors);
  void store(Slice slice, const ClassSource& source);
  std::unique_ptr<SliceDraft> begin_draft(Slice slice) const;
  PackedClass pack(ClassId id, int goats, std::span<const ValueByte> values, Packing packing,
                   Workspace& work);
  const SliceValues* goats_turns(std::optional<Slice> slice);

  Setting setting_;
  Index index_;
  ClassStep tiger_step_;
  GoatStep goat_step_;
  ChunkPool pool_;
  std::map<Slice, SliceValues> goats_turns_;
  ClassLoop loop_;
  ClassPacker packer_;
};

}  // namespace bagh
