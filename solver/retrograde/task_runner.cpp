#include "solver/retrograde/task_runner.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <optional>
#include <utility>

#include <tbb/task_arena.h>

#include "db/kernel/placement_step.hpp"
#include "db/kernel/transpose.hpp"
#include "db/store/scan.hpp"
#include "solver/retrograde/sliding.hpp"
#include "solver/retrograde/tally.hpp"

namespace bagh {

TaskRunner::TaskRunner(Setting setting)
    : setting_(std::move(setting)),
      index_(setting_.index.transposed()),
      tiger_step_(index_),
      goat_step_(index_),
      pool_(index_),
      loop_(index_.classes(), setting_.options.kernel),
      packer_(setting_.options.kernel, loop_.sharing()) {}

void TaskRunner::run(const Task& task) {
  const Successors successors{goats_turns(task.after_step), goats_turns(task.after_kill)};
  if (is_sliding(index_.game(), task.slice)) {
    run_sliding(task.slice, successors.after_kill);
  } else {
    run_placement(task.slice, successors);
  }
  std::erase_if(goats_turns_, [&](const auto& held) {
    return !std::ranges::binary_search(task.keep, held.first);
  });
}

void TaskRunner::run_sliding(Slice slice, const SliceValues* after_kill) {
  const Slice goats_slice{Side::goats, slice.killed, slice.goats};
  SliceValues tigers(pool_, slice.goats);
  SliceValues& goats = goats_turns_.try_emplace(goats_slice, pool_, slice.goats).first->second;
  double unreported = static_cast<double>(index_.classes()) * index_.class_size(slice.goats);
  {
    const PhaseTimer timer(loop_.own_workspace(), Phase::sliding,
                           tbb::this_task_arena::max_concurrency());
    SliceValues scratch(pool_, slice.goats);
    const SlidingProblem problem{index_,     tiger_step_, goat_step_, slice.goats,
                                 after_kill, tigers,      goats,      scratch};
    solve_sliding(problem, loop_, [&](std::uint64_t decided) {
      unreported -= static_cast<double>(decided);
      setting_.advance(slice, static_cast<double>(decided));
    });
  }
  store(goats_slice, [&](ClassId id, Workspace&) { return goats[id]; });
  store(slice, [&](ClassId id, Workspace&) { return tigers[id]; });
  setting_.advance(slice, unreported);
}

void TaskRunner::run_placement(Slice slice, const Successors& successors) {
  const std::size_t size = index_.class_size(slice.goats);
  store(slice, [&](ClassId id, Workspace& work) {
    const PhaseTimer timer(work, Phase::tigers_step);
    work.values.resize(size + kernel_slack);
    tiger_step_.apply(id, slice.goats, successors, work.values.data(), work.fold_kernel);
    return std::span(work.values).first(size);
  });
}

// While a class is in the cache, all that needs it is done: the goats' step before it, the counts,
// the hash, the packing and the writing.
void TaskRunner::store(Slice slice, const ClassSource& source) {
  const Game& game = index_.game();
  const Kernel kernel = setting_.options.kernel;
  const bool sliding = is_sliding(game, slice);
  const bool distances = sliding || !setting_.options.outcomes_only;

  const Slice earlier{Side::goats, slice.killed, slice.goats - 1};
  std::optional<PlacementStep> placement;
  SliceValues* earlier_values = nullptr;
  if (slice.to_move == Side::tigers && slice.goats > 0) {
    placement.emplace(index_, earlier.goats);
    earlier_values = &goats_turns_.try_emplace(earlier, pool_, earlier.goats).first->second;
  }

  // Of a sliding pair, only one may have been lost.
  std::unique_ptr<SliceDraft> draft =
      setting_.finished.contains(slice) ? nullptr : begin_draft(slice);
  std::mutex mutex;
  Tally sum;
  Tally earlier_sum;
  loop_.run([&](ClassId id, Workspace& work) {
    const std::span<const ValueByte> values = source(id, work);
    if (placement) {
      const PhaseTimer timer(work, Phase::goats_step);
      placement->apply(id, values.data(), (*earlier_values)[id].data(), work.fold_kernel);
    }
    {
      const PhaseTimer timer(work, Phase::counting);
      const Tally tally = tally_class(index_, id, slice.goats, values, kernel);
      const Tally earlier_tally =
          placement ? tally_class(index_, id, earlier.goats, (*earlier_values)[id], kernel)
                    : Tally();
      const std::scoped_lock lock(mutex);
      sum.add(tally);
      earlier_sum.add(earlier_tally);
      setting_.advance(slice, sliding ? 0 : index_.class_size(slice.goats));
    }
    if (draft) {
      PackedClass packed = pack(id, slice.goats, values, packing_for(distances), work);
      const PhaseTimer timer(work, Phase::writing);
      draft->add(id, std::move(packed));
    }
  });

  std::vector<SliceCounts> counts{count_slice(game, slice, sum, distances)};
  if (placement) {
    counts.push_back(count_slice(game, earlier, earlier_sum, distances));
  }
  if (draft) {
    loop_.note_longest_table(draft->longest_seconds());
    draft->summarise(distances, std::move(counts));
    setting_.writer.submit(std::move(draft));
  }
}

std::unique_ptr<SliceDraft> TaskRunner::begin_draft(Slice slice) const {
  const SolveOptions& options = setting_.options;
  const double tables = static_cast<double>(index_.classes()) * index_.class_size(slice.goats) /
                        options.values_a_table;
  const int most = options.most_tables.value_or(tbb::this_task_arena::max_concurrency());
  // A small slice is one table, for which the threads would queue. It is written behind them.
  return setting_.writer.begin(slice, static_cast<int>(std::min<double>(std::ceil(tables), most)),
                               tables > 1 ? Writing::at_once : Writing::at_finish);
}

PackedClass TaskRunner::pack(ClassId id, int goats, std::span<const ValueByte> values,
                             Packing packing, Workspace& work) {
  const PhaseTimer timer(work, Phase::packing);
  work.transposed.resize(values.size() + kernel_slack);
  const std::span<ValueByte> stored(work.transposed.data(), values.size());
  transpose_class(setting_.options.kernel, index_.shape(id, goats), values.data(), stored.data());
  if (packing == Packing::outcomes) {
    std::ranges::transform(stored, stored.begin(), [](ValueByte v) { return outcome_byte(v); });
  }
  return packer_.pack(stored, setting_.index.shape(id, goats), {packing, setting_.writer.format()});
}

// Resuming, repairing and saving memory all come down to this: what is not held is read back.
const SliceValues* TaskRunner::goats_turns(std::optional<Slice> slice) {
  if (!slice) {
    return nullptr;
  }
  const auto [held, is_new] = goats_turns_.try_emplace(*slice, pool_, slice->goats);
  SliceValues& values = held->second;
  if (is_new) {
    const PhaseTimer timer(loop_.own_workspace(), Phase::reading_back,
                           tbb::this_task_arena::max_concurrency());
    setting_.writer.wait(stored_slice(index_.game(), *slice));
    scan_slice(
        Database(index_.game(), setting_.root), *slice,
        [&](ClassId id, std::span<const ValueByte> read) {
          transpose_class(setting_.options.kernel, setting_.index.shape(id, slice->goats),
                          read.data(), values[id].data());
        },
        setting_.options.kernel);
  }
  return &values;
}

}  // namespace bagh
