#include "solver/retrograde/task_runner.hpp"

#include <algorithm>
#include <chrono>
#include <optional>
#include <utility>

#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>

#include "db/kernel/placement_step.hpp"
#include "db/store/scan.hpp"
#include "solver/retrograde/sliding.hpp"
#include "solver/retrograde/tally.hpp"

namespace bagh {
namespace {

/// Adds its lifetime to a phase, once for each thread that works meanwhile.
class PhaseTimer {
 public:
  PhaseTimer(PhaseTimes& times, Phase phase, int threads = 1)
      : seconds_(times[static_cast<std::size_t>(phase)]), threads_(threads) {}
  PhaseTimer(const PhaseTimer&) = delete;
  PhaseTimer& operator=(const PhaseTimer&) = delete;
  ~PhaseTimer() {
    seconds_ += threads_ * std::chrono::duration<double>(Clock::now() - start_).count();
  }

 private:
  using Clock = std::chrono::steady_clock;
  double& seconds_;
  int threads_;
  Clock::time_point start_ = Clock::now();
};

struct SolvedClass {
  PackedClass packed;
  Tally tally;
  Tally earlier_tally;
};

}  // namespace

TaskRunner::TaskRunner(Setting setting)
    : setting_(std::move(setting)),
      index_(setting_.index),
      tiger_step_(index_),
      pool_(index_),
      workspaces_([this] {
        return Workspace{FoldKernel(setting_.options.kernel), Codec(setting_.options.kernel)};
      }) {}

void TaskRunner::run(const Task& task) {
  const TigerSuccessors successors{goats_turns(task.after_step), goats_turns(task.after_kill)};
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
    const PhaseTimer timer(workspaces_.local().times, Phase::sliding,
                           tbb::this_task_arena::max_concurrency());
    tbb::parallel_for(ClassId{0}, index_.classes(), [&](ClassId id) {
      tiger_step_.apply(id, slice.goats, {nullptr, after_kill}, tigers[id].data(),
                        workspaces_.local().fold_kernel);
    });
    SliceValues scratch(pool_, slice.goats);
    solve_sliding(index_, slice.goats, {tigers, goats, scratch}, [&](std::uint64_t decided) {
      unreported -= static_cast<double>(decided);
      setting_.advance(slice, static_cast<double>(decided));
    });
  }
  store(goats_slice, [&](ClassId id, Workspace&) { return goats[id]; });
  store(slice, [&](ClassId id, Workspace&) { return tigers[id]; });
  setting_.advance(slice, unreported);
}

void TaskRunner::run_placement(Slice slice, const TigerSuccessors& successors) {
  const std::size_t size = index_.class_size(slice.goats);
  store(slice, [&](ClassId id, Workspace& work) {
    const PhaseTimer timer(work.times, Phase::tigers_step);
    work.values.resize(size + kernel_slack);
    tiger_step_.apply(id, slice.goats, successors, work.values.data(), work.fold_kernel);
    return std::span(work.values).first(size);
  });
}

// While a class is in the cache, all that needs it is done: the goats' step before it, the counts,
// the hash and the packing. Only the writing is done in order, by one thread at a time.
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

  const auto solve_class = [&](ClassId id) {
    Workspace& work = workspaces_.local();
    const std::span<ValueByte> values = source(id, work);
    SolvedClass solved;
    if (placement) {
      const PhaseTimer timer(work.times, Phase::goats_step);
      placement->apply(id, values.data(), (*earlier_values)[id].data(), work.fold_kernel);
    }
    {
      const PhaseTimer timer(work.times, Phase::counting);
      solved.tally = tally_class(index_, id, slice.goats, values, kernel);
      if (placement) {
        solved.earlier_tally =
            tally_class(index_, id, earlier.goats, (*earlier_values)[id], kernel);
      }
    }
    const PhaseTimer timer(work.times, Phase::packing);
    if (!distances) {
      std::ranges::transform(values, values.begin(), [](ValueByte v) { return outcome_byte(v); });
    }
    solved.packed =
        pack_class(values, index_.shape(id, slice.goats), packing_for(distances), work.codec);
    return solved;
  };

  // Of a sliding pair, only one may have been lost.
  std::unique_ptr<SliceDraft> draft =
      setting_.finished.contains(slice) ? nullptr : setting_.writer.begin(slice);
  SolvedClass sum;
  const auto write_class = [&](const SolvedClass& solved) {
    const PhaseTimer timer(workspaces_.local().times, Phase::writing);
    sum.tally.add(solved.tally);
    sum.earlier_tally.add(solved.earlier_tally);
    if (draft) {
      draft->add(solved.packed);
    }
    setting_.advance(slice, sliding ? 0 : index_.class_size(slice.goats));
  };

  ClassId next = 0;
  const auto next_class = [&](tbb::flow_control& flow) {
    if (next == index_.classes()) {
      flow.stop();
    }
    return next++;
  };
  tbb::parallel_pipeline(
      std::size_t{4} * tbb::this_task_arena::max_concurrency(),
      tbb::make_filter<void, ClassId>(tbb::filter_mode::serial_in_order, next_class) &
          tbb::make_filter<ClassId, SolvedClass>(tbb::filter_mode::parallel, solve_class) &
          tbb::make_filter<SolvedClass, void>(tbb::filter_mode::serial_in_order, write_class));

  std::vector<SliceCounts> counts{count_slice(game, slice, sum.tally, distances)};
  if (placement) {
    counts.push_back(count_slice(game, earlier, sum.earlier_tally, distances));
  }
  if (draft) {
    setting_.writer.submit(std::move(draft), distances, std::move(counts));
  }
}

// Resuming, repairing and saving memory all come down to this: what is not held is read back.
const SliceValues* TaskRunner::goats_turns(std::optional<Slice> slice) {
  if (!slice) {
    return nullptr;
  }
  const auto [held, is_new] = goats_turns_.try_emplace(*slice, pool_, slice->goats);
  SliceValues& values = held->second;
  if (is_new) {
    const PhaseTimer timer(workspaces_.local().times, Phase::reading_back,
                           tbb::this_task_arena::max_concurrency());
    setting_.writer.wait(stored_slice(index_.game(), *slice));
    scan_slice(
        Database(index_.game(), setting_.root), *slice,
        [&](ClassId id, std::span<const ValueByte> read) {
          std::ranges::copy(read, values[id].begin());
        },
        setting_.options.kernel);
  }
  return &values;
}

PhaseTimes TaskRunner::times() const {
  PhaseTimes sum{};
  for (const Workspace& work : workspaces_) {
    std::ranges::transform(sum, work.times, sum.begin(), std::plus());
  }
  return sum;
}

}  // namespace bagh
