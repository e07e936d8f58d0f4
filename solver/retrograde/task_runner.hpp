// Carries out the tasks of a schedule, one after another, each on all threads.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <set>

#include <tbb/enumerable_thread_specific.h>

#include "db/store/writing/writer.hpp"
#include "solver/options.hpp"
#include "solver/plan/schedule.hpp"
#include "solver/retrograde/slice_values.hpp"
#include "solver/retrograde/tiger_step.hpp"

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
  PhaseTimes times() const;

 private:
  struct Workspace {
    FoldKernel fold_kernel;
    Codec codec;
    std::vector<ValueByte> values;
    PhaseTimes times{};
  };
  /// Gives the values of one class; they may be in the workspace, and may then be changed.
  using ClassSource = std::function<std::span<ValueByte>(ClassId, Workspace&)>;

  void run_sliding(Slice slice, const SliceValues* after_kill);
  void run_placement(Slice slice, const TigerSuccessors& successors);
  void store(Slice slice, const ClassSource& source);
  const SliceValues* goats_turns(std::optional<Slice> slice);

  Setting setting_;
  const Index& index_;
  TigerStep tiger_step_;
  ChunkPool pool_;
  std::map<Slice, SliceValues> goats_turns_;
  tbb::enumerable_thread_specific<Workspace> workspaces_;
};

}  // namespace bagh
