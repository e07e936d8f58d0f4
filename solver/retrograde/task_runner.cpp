#include "solver/retrograde/task_runner.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <tbb/task_arena.h>

#include "solver/retrograde/derived_turns.hpp"
#include "solver/retrograde/slice_output.hpp"

namespace bagh {

TaskRunner::TaskRunner(Setting setting)
    : setting_(std::move(setting)),
      index_(setting_.index.transposed()),
      steps_(index_),
      loop_(index_.classes(), setting_.options.kernel),
      held_({index_, setting_.root, setting_.options.kernel, setting_.slices_bytes, setting_.writer,
             loop_}),
      encoder_(setting_.options.kernel, loop_.sharing()) {}

void TaskRunner::run(const Task& task) {
  bool is_needed = true;
  for (Slice slice = task.slice; is_needed; ++slice.layer) {
    if (slice.layer == max_layers) {
      throw MachineError({"game-too-long", "{game} has wins of more than {moves:commas} moves"},
                         index_.game().name(), max_layers * (most_moves(Side::goats) - 1));
    }
    is_needed = is_sliding(index_.game(), slice)
                    ? run_sliding(slice, gather_sources(task, slice.layer))
                    : run_placement(slice, gather_sources(task, slice.layer));
    held_.keep_only(task.keep);
  }
}

TaskRunner::Sources TaskRunner::gather_sources(const Task& task, int layer) {
  Sources sources;
  const auto values_of = [&](std::optional<Slice> slice) -> const SliceValues* {
    if (!slice) {
      return nullptr;
    }
    const HeldSlices::Held& held = keeps_distances(task.slice) ? held_.find(slice->in_layer(layer))
                                                               : held_.find_outcomes(*slice);
    sources.have_next_layer |= held.has_next_layer;
    return &held.values;
  };
  const NextSlices& next = task.of_tigers;
  sources.of_tigers = {values_of(next.after_step), values_of(next.after_kill),
                       values_of(next.after_pile), kill_wins(index_.game(), task.slice)};
  sources.after_pile_step = values_of(task.after_pile_step);
  if (layer > 0) {
    setting_.writer.wait();
    sources.earlier_layer =
        std::make_unique<EarlierLayer>(index_.game(), setting_.root, setting_.options.kernel);
  }
  return sources;
}

bool TaskRunner::run_sliding(Slice slice, Sources sources) {
  HeldSlices::Held& tigers = held_.add(slice);
  HeldSlices::Held& goats = held_.add(slice.with_turn(Side::goats));
  auto unreported = static_cast<double>(index_.entries(slice));
  {
    const PhaseTimer timer(loop_.own_workspace(), Phase::sliding,
                           tbb::this_task_arena::max_concurrency());
    SliceValues scratch = held_.scratch(slice);
    const SlidingProblem problem{index_,
                                 steps_,
                                 slice,
                                 sources.of_tigers,
                                 sources.after_pile_step,
                                 sources.earlier_layer.get(),
                                 tigers.values,
                                 goats.values,
                                 scratch};
    sources.have_next_layer |= solve_sliding(problem, loop_, [&](std::uint64_t changed) {
      // A turn can change more than once.
      const double done = std::min(static_cast<double>(changed), unreported);
      unreported -= done;
      advance(slice, done);
    });
  }
  if (const Slice goats_turn = slice.with_turn(Side::goats);
      stored_slice(index_.game(), goats_turn) == goats_turn) {
    store(goats_turn, sources, [&](ClassId id, Workspace&) { return goats.values[id]; });
  }
  tigers.has_next_layer =
      store(slice, sources, [&](ClassId id, Workspace&) { return tigers.values[id]; });
  goats.has_next_layer = tigers.has_next_layer;
  advance(slice, unreported);
  return tigers.has_next_layer;
}

bool TaskRunner::run_placement(Slice slice, const Sources& sources) {
  const std::size_t size = index_.class_size(slice.goats);
  return store(slice, sources, [&](ClassId id, Workspace& work) {
    const PhaseTimer timer(work, Phase::tigers_step);
    work.values.resize(size + kernel_slack);
    steps_.tigers.apply(id, slice.goats, sources.of_tigers, work.values.data(), work.fold_kernel);
    advance(slice, static_cast<double>(size));
    return std::span(work.values).first(size);
  });
}

// All that needs a class is done while it is in the cache.
bool TaskRunner::store(Slice slice, const Sources& sources, const ClassSource& source) {
  const Kernel kernel = setting_.options.kernel;
  const bool distances = keeps_distances(slice);
  const std::optional<Slice> goats_turn = derived_slice(index_.game(), slice);
  std::optional<DerivedTurns> derived;
  if (goats_turn) {
    derived.emplace(index_, *goats_turn, held_, kernel);
  }
  SliceTally tally(index_, slice, kernel);
  // Of a sliding pair, only one may have been lost.
  std::optional<SliceOutput> output;
  if (!setting_.finished.contains(slice.in_layer(0))) {
    output.emplace(
        SliceOutput::Setting{setting_.index, index_, setting_.options, setting_.writer, encoder_},
        slice, block_kind(distances));
  }
  loop_.run(index_.classes(slice), [&](ClassId id, Workspace& work) {
    const std::span<ValueByte> values = source(id, work);
    if (sources.earlier_layer) {
      const PhaseTimer timer(work, Phase::reading_back);
      sources.earlier_layer->carry_over(slice, id, values);
    }
    if (derived) {
      derived->add(id, values, work);
    }
    {
      const PhaseTimer timer(work, Phase::counting);
      tally.add(id, values);
    }
    if (output) {
      output->add(id, values, work);
    }
  });

  bool has_next_layer = sources.have_next_layer || tally.fills_layer();
  std::vector<SliceCounts> counts{tally.counts(distances)};
  if (derived) {
    has_next_layer |= derived->tally().fills_layer();
    counts.push_back(derived->tally().counts(distances));
    held_.find(*goats_turn).has_next_layer = has_next_layer;
    held_.find(*goats_turn).has_distances = distances;
  }
  if (output) {
    std::unique_ptr<SliceDraft> draft = std::move(*output).draft();
    loop_.note_longest_table(draft->longest_seconds());
    draft->summarise(distances, std::move(counts), has_next_layer);
    setting_.writer.submit(std::move(draft));
  }
  return has_next_layer;
}

bool TaskRunner::keeps_distances(Slice slice) const {
  return is_sliding(index_.game(), slice) || !setting_.options.outcomes_only;
}

// The plan cannot know of further layers.
void TaskRunner::advance(Slice slice, double entries) {
  const std::scoped_lock lock(progress_mutex_);
  setting_.advance(slice, slice.layer == 0 ? entries : 0);
}

}  // namespace bagh
