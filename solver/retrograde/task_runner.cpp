#include "solver/retrograde/task_runner.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <optional>
#include <utility>

#include <tbb/task_arena.h>

#include "db/kernel/placement_step.hpp"
#include "db/kernel/transpose.hpp"
#include "solver/retrograde/tally.hpp"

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
    return std::span(work.values).first(size);
  });
}

// While a class is in the cache, all that needs it is done: the goats' step before it, the counts,
// the hash, the coding and the writing.
bool TaskRunner::store(Slice slice, const Sources& sources, const ClassSource& source) {
  const Game& game = index_.game();
  const Kernel kernel = setting_.options.kernel;
  const bool sliding = is_sliding(game, slice);
  const bool distances = keeps_distances(slice);

  // The goats' turns that are read from this slice are counted with it.
  const Slice derived{Side::goats, slice.killed, slice.goats - (game.has_piles() ? 0 : 1),
                      slice.layer};
  const bool has_derived = slice.to_move == Side::tigers && derived.goats >= 0;
  std::optional<PlacementStep> placement;
  HeldSlices::Held* goats = nullptr;
  if (has_derived && game.has_piles()) {
    goats = &held_.find(derived);
  } else if (has_derived) {
    placement.emplace(index_, derived.goats);
    goats = &held_.add(derived);
  }

  // Of a sliding pair, only one may have been lost.
  std::unique_ptr<SliceDraft> draft =
      setting_.finished.contains(slice.in_layer(0)) ? nullptr : begin_draft(slice);
  const ClassRange classes = index_.classes(slice);
  std::mutex mutex;
  Tally sum;
  Tally derived_sum;
  loop_.run(classes, [&](ClassId id, Workspace& work) {
    const std::span<ValueByte> values = source(id, work);
    if (sources.earlier_layer) {
      const PhaseTimer timer(work, Phase::reading_back);
      sources.earlier_layer->carry_over(slice, id, values);
    }
    if (placement) {
      const PhaseTimer timer(work, Phase::goats_step);
      placement->apply(id, values.data(), goats->values[id].data(), work.fold_kernel);
    }
    {
      const PhaseTimer timer(work, Phase::counting);
      const Tally tally = tally_class(index_, id, slice.goats, values, kernel);
      const Tally derived_tally =
          has_derived ? tally_class(index_, id, derived.goats, goats->values[id], kernel) : Tally();
      const std::scoped_lock lock(mutex);
      sum.add(tally);
      derived_sum.add(derived_tally);
      advance(slice, sliding ? 0 : static_cast<double>(values.size()));
    }
    if (draft) {
      CodedClass coded = encode(id, slice.goats, values, block_kind(distances), work);
      const PhaseTimer timer(work, Phase::writing);
      draft->add(id - classes.first, std::move(coded));
    }
  });

  const bool has_next_layer =
      sources.have_next_layer || sum.fills_layer() || derived_sum.fills_layer();
  std::vector<SliceCounts> counts{count_slice(game, slice, sum, distances)};
  if (has_derived) {
    counts.push_back(count_slice(game, derived, derived_sum, distances));
    goats->has_next_layer = has_next_layer;
    goats->has_distances = distances;
  }
  if (draft) {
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
void TaskRunner::advance(Slice slice, double entries) const {
  setting_.advance(slice, slice.layer == 0 ? entries : 0);
}

std::unique_ptr<SliceDraft> TaskRunner::begin_draft(Slice slice) const {
  const SolveOptions& options = setting_.options;
  const double tables = static_cast<double>(index_.entries(slice)) / options.values_a_table;
  const int most = options.most_tables.value_or(tbb::this_task_arena::max_concurrency());
  // A small slice is one table, for which the threads would queue. It is written behind them.
  return setting_.writer.begin(slice, index_.classes(slice).count,
                               static_cast<int>(std::min<double>(std::ceil(tables), most)),
                               tables > 1 ? Writing::at_once : Writing::at_finish);
}

CodedClass TaskRunner::encode(ClassId id, int goats, std::span<const ValueByte> values,
                              BlockKind kind, Workspace& work) {
  const PhaseTimer timer(work, Phase::coding);
  work.transposed.resize(values.size() + kernel_slack);
  const std::span<ValueByte> stored(work.transposed.data(), values.size());
  transpose_class(setting_.options.kernel, index_.shape(id, goats), values.data(), stored.data());
  if (kind == BlockKind::outcomes) {
    std::ranges::transform(stored, stored.begin(), [](ValueByte v) { return outcome_byte(v); });
  }
  return encoder_.encode(stored, setting_.index.shape(id, goats), kind);
}

}  // namespace bagh
