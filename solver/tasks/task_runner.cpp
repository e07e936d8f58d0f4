#include "solver/tasks/task_runner.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <tbb/task_arena.h>

#include "db/kernel/placement_step.hpp"
#include "io/errors.hpp"
#include "solver/tasks/layer_counter.hpp"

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
  SliceDrafts drafts;
  bool is_needed = true;
  for (Slice slice = task.slice; is_needed; ++slice.layer) {
    const Sources sources = gather_sources(task, slice.layer);
    std::vector<Layer> layers = is_sliding(index_.game(), slice)
                                    ? solve_sliding_layer(slice, sources, drafts)
                                    : solve_placement_layer(slice, task.distances, sources, drafts);
    held_.keep_only(task.keep);

    // A sliding pair is solved together, so each has the layers that either needs.
    is_needed =
        std::ranges::any_of(layers, [](const Layer& each) { return each.summary.has_next_layer; });
    if (is_needed && slice.layer + 1 == first_countdown_layer) {
      throw MachineError({"game-too-long", "{game} has wins of more than {moves:commas} moves"},
                         index_.game().name(),
                         newest_scale.moves_before(Side::goats, first_countdown_layer));
    }
    for (auto& [draft, summary] : layers) {
      summary.has_next_layer = is_needed && summary.slice.layer == slice.layer;
      draft->summarise(summary);
      drafts.push_back(std::move(draft));
    }
  }
  setting_.writer.submit(std::move(drafts));
}

TaskRunner::Sources TaskRunner::gather_sources(const Task& task, int layer) {
  const auto values_of = [&](std::optional<Slice> slice) {
    return slice ? &held_.find(slice->in_layer(layer)) : nullptr;
  };
  const NextSlices& next = task.of_tigers;
  return {{values_of(next.after_step), values_of(next.after_kill), values_of(next.after_pile),
           kill_wins(index_.game(), task.slice)},
          values_of(task.after_pile_step)};
}

std::unique_ptr<EarlierLayer> TaskRunner::earlier_layer(Slice slice,
                                                        const SliceDrafts& drafts) const {
  const auto found = std::ranges::find(drafts, slice.in_layer(slice.layer - 1),
                                       [](const auto& draft) { return draft->summary().slice; });
  return found == drafts.end()
             ? nullptr
             : std::make_unique<EarlierLayer>(setting_.index, **found, setting_.options.kernel);
}

std::vector<TaskRunner::Layer> TaskRunner::solve_sliding_layer(Slice slice, const Sources& sources,
                                                               const SliceDrafts& drafts) {
  const Slice goats_turn = slice.with_turn(Side::goats);
  SliceValues& tigers = held_.add(slice);
  SliceValues& goats = held_.add(goats_turn);
  const std::unique_ptr<EarlierLayer> earlier = earlier_layer(slice, drafts);
  auto unreported = static_cast<double>(index_.entries(slice));
  const Countdowns countdowns = [&] {
    const PhaseTimer timer(loop_.own_workspace(), Phase::sliding,
                           tbb::this_task_arena::max_concurrency());
    const SlidingProblem problem{index_,
                                 steps_,
                                 slice,
                                 sources.of_tigers,
                                 sources.after_pile_step,
                                 earlier.get(),
                                 tigers,
                                 goats,
                                 [&] { return held_.scratch(slice); }};
    return solve_sliding(problem, loop_, [&](std::uint64_t changed) {
      // A turn can change more than once.
      const double done = std::min(static_cast<double>(changed), unreported);
      unreported -= done;
      advance(slice, done);
    });
  }();

  std::vector<Layer> layers;
  if (stored_slice(index_.game(), goats_turn) == goats_turn) {
    layers.push_back(settle(goats_turn, true, earlier_layer(goats_turn, drafts).get(),
                            [&](ClassId id, const ValueByte*, Workspace&) { return goats[id]; }));
  }
  layers.push_back(settle(slice, true, earlier.get(),
                          [&](ClassId id, const ValueByte*, Workspace&) { return tigers[id]; }));
  layers.back().summary.countdown_digits = static_cast<int>(countdowns.digits().size());
  for (int layer = first_countdown_layer; const SliceValues& digits : countdowns.digits()) {
    layers.push_back(store_digits(slice.in_layer(layer++), digits));
  }
  advance(slice, unreported);
  return layers;
}

std::vector<TaskRunner::Layer> TaskRunner::solve_placement_layer(Slice slice, bool distances,
                                                                 const Sources& sources,
                                                                 const SliceDrafts& drafts) {
  const std::size_t size = index_.class_size(slice.goats);
  std::vector<Layer> layers;
  layers.push_back(settle(slice, distances, earlier_layer(slice, drafts).get(),
                          [&](ClassId id, const ValueByte* earlier, Workspace& work) {
                            const PhaseTimer timer(work, Phase::tigers_step);
                            work.values.resize(size + kernel_slack);
                            steps_.tigers.apply(id, slice.goats, sources.of_tigers,
                                                work.values.data(), work.fold_kernel, earlier);
                            advance(slice, static_cast<double>(size));
                            return std::span(work.values).first(size);
                          }));
  return layers;
}

TaskRunner::Layer TaskRunner::settle(Slice slice, bool distances, const EarlierLayer* earlier,
                                     const LayerSource& source) {
  std::optional<PlacementStep> placement;
  SliceValues* goats_turns = nullptr;
  if (const std::optional<Slice> derived = derived_slice(index_.game(), slice);
      derived && is_placement(index_.game(), *derived)) {
    placement.emplace(index_, derived->goats);
    goats_turns = &held_.add(*derived);
  }
  return store(slice, distances, [&](ClassId id, Workspace& work) {
    const ValueByte* settled = nullptr;
    if (earlier != nullptr) {
      const PhaseTimer timer(work, Phase::reading_back);
      settled = earlier->read(id);
    }
    const std::span<ValueByte> values = source(id, settled, work);
    if (settled != nullptr) {
      carry_over(settled, values);
    }
    if (goats_turns != nullptr) {
      const PhaseTimer timer(work, Phase::goats_step);
      placement->apply(id, values.data(), (*goats_turns)[id].data(), work.fold_kernel);
    }
    return values;
  });
}

// One loop, so that all that needs a class is done while it is in the cache.
TaskRunner::Layer TaskRunner::store(Slice slice, bool distances, const ClassSource& source) {
  LayerCounter counter(index_, slice, held_, setting_.options.kernel);
  SliceOutput output = begin_output(slice, distances);
  loop_.run(index_.classes(slice), [&](ClassId id, Workspace& work) {
    const std::span<const ValueByte> values = source(id, work);
    counter.add(id, values, work);
    output.add(id, values, work);
  });
  Layer layer{std::move(output).draft(), counter.summary(distances)};
  loop_.note_longest_table(layer.draft->longest_seconds());
  return layer;
}

TaskRunner::Layer TaskRunner::store_digits(Slice slice, const SliceValues& digits) {
  SliceOutput output = begin_output(slice, true);
  loop_.run(index_.classes(slice),
            [&](ClassId id, Workspace& work) { output.add(id, digits[id], work); });
  return {std::move(output).draft(), {.slice = slice}};
}

SliceOutput TaskRunner::begin_output(Slice slice, bool distances) {
  return {{setting_.index, index_, setting_.options, setting_.writer, encoder_},
          slice,
          block_kind(distances)};
}

// The plan cannot know of further layers.
void TaskRunner::advance(Slice slice, double entries) {
  const std::scoped_lock lock(progress_mutex_);
  setting_.advance(slice, slice.layer == 0 ? entries : 0);
}

}  // namespace bagh
