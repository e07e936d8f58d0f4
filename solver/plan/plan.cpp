#include "solver/plan/plan.hpp"

#include <algorithm>
#include <cmath>

#include "db/index/subsets.hpp"
#include "solver/plan/duration.hpp"
#include "solver/plan/machine.hpp"
#include "solver/slices/slice_values.hpp"

namespace bagh {
namespace {

class Estimator {
 public:
  Estimator(const Game& game, const Layout& layout, const SolveOptions& options)
      : game_(game),
        options_(options),
        free_points_(game.board().size() - game.tigers()),
        sizes_(game, layout),
        chunks_(sizes_) {}

  const SliceSizes& sizes() const { return sizes_; }
  double entries(Slice slice) const { return sizes_.entries(slice); }

  /// Follows the tasks. The pool never shrinks, and the sliding phase's lists come on top of it.
  void find_memory(Plan& plan) const {
    constexpr double program = 60e6;
    std::set<Slice> held;
    double pool = 0;
    double peak = 0;
    for (const Task& task : plan.tasks) {
      const Slice slice = task.slice;
      const bool sliding = is_sliding(game_, slice);
      const std::vector<Slice> sources = task.sources();
      held.insert(sources.begin(), sources.end());
      if (sliding) {
        held.insert({slice, slice.with_turn(Side::goats)});
      }
      if (const std::optional<Slice> derived = derived_slice(game_, slice)) {
        held.insert(*derived);
      }
      // The scratch, and two digits of countdowns.
      double bytes = sliding ? 3 * chunks_.slice_bytes(slice) : 0;
      for (const Slice each : held) {
        bytes += chunks_.slice_bytes(each);
      }
      pool = std::max(pool, bytes);
      peak = std::max(peak, pool + (sliding ? entries(slice) : 0));
      std::erase_if(held, [&](Slice each) { return !std::ranges::binary_search(task.keep, each); });
    }
    plan.slices_bytes = pool;
    plan.index_bytes = tables_bytes();
    plan.needs.memory = program + plan.index_bytes + threads_bytes() + peak;
  }

  /// The bits a position are those of the 25-point games, with a margin. Others tend to need less.
  double disk(const Task& task) const {
    const Slice slice = task.slice;
    const double placement_bits = task.distances ? 2.05 : 0.8;
    // Without piles, the goats' turns are stored too.
    const double sliding_bits = game_.has_piles() ? 4.5 : 9.0;
    const bool sliding = is_sliding(game_, slice);
    // With more kills to go, the values are more varied.
    const int kills_to_go = game_.has_piles() ? 0 : game_.captures_to_win() - slice.killed;
    const double variety = 1 + 0.03 * std::max(kills_to_go - 5, 0);
    constexpr double a_class = 120;
    constexpr double a_table = 8192;
    return entries(slice) * (sliding ? sliding_bits : placement_bits) * variety / 8 +
           (sliding ? 3 : 1) * (a_class * sizes_.classes(slice) + a_table);
  }

 private:
  /// Both indices, the moves and their maps, of which the tigers' moves share about four in five.
  double tables_bytes() const {
    const Board& board = game_.board();
    double ways = 0;
    for (const Point point : board.points()) {
      ways += board.steps(point).size() + static_cast<double>(board.jumps(point).size());
    }
    const double moves = sizes_.classes() * game_.tigers() * ways / board.size();
    double half_masks = 0;
    for (int goats = 0; goats <= game_.goats(); ++goats) {
      half_masks += choose((free_points_ + 1) / 2, goats);
    }
    const double map_bytes = 4 * half_masks + 100.0 * std::min(game_.goats(), free_points_ / 2);
    const double goat_steps = sizes_.classes() * 12 + game_.tigers() * map_bytes;
    const double heights =
        std::pow(game_.rules().goat_starts.tallest(), game_.pile_points().size());
    // Classes that differ only in their piles' heights share their maps.
    const double own_maps =
        std::min(1.0, 2 * std::pow(2, game_.pile_points().size()) / heights) / 5;
    return 16 * heights * choose(board.size(), game_.tigers()) +
           moves * (64 + map_bytes * own_maps) + ways * goat_steps;
  }

  /// Each holds a class in both orders, two lists of its sliding positions, and a coded class.
  double threads_bytes() const {
    const double largest = sizes_.largest_class();
    return options_.threads.value_or(available_threads()) * (11 * largest + 1e6);
  }

  const Game& game_;
  const SolveOptions& options_;
  int free_points_;
  SliceSizes sizes_;
  ChunkPlan chunks_;
};

}  // namespace

Plan make_plan(const Game& game, const Layout& layout, const Solved& solved,
               const SolveOptions& options, double memory) {
  const Estimator estimator(game, layout, options);
  Plan plan;
  for (int band = game.captures_to_win(); band >= 1; --band) {
    plan.tasks = schedule_tasks(game, solved.finished, band);
    estimator.find_memory(plan);
    if (plan.needs.memory <= memory) {
      break;
    }
  }
  plan.work = work_of(game, estimator.sizes(), plan.tasks);
  for (Task& task : plan.tasks) {
    task.distances = !options.outcomes_only || is_sliding(game, task.slice) ||
                     solved.with_distances.contains(task.slice);
    plan.needs.disk += estimator.disk(task);
  }
  return plan;
}

Needs estimate_needs(const Game& game, const SolveOptions& options) {
  const double memory = std::min(options.memory.value_or(INFINITY), available_memory());
  return make_plan(game, choose_layout(game), {}, options, memory).needs;
}

bool is_quick_to_solve(const Game& game) {
  // About three times square-4x4's work, which takes a few tenths of a second.
  constexpr double most_work = 20e6;
  // Measured where the index is nearly all the work. So a quick game's has at most 40 MB.
  constexpr double work_of_index_byte = 0.5;
  const Plan plan = make_plan(game, choose_layout(game), {}, {}, INFINITY);
  return plan.work + plan.index_bytes * work_of_index_byte <= most_work;
}

int threads_that_fit(const Game& game, SolveOptions options, int most) {
  const double memory = std::min(options.memory.value_or(INFINITY), available_memory());
  const Layout layout = choose_layout(game);
  for (int threads = most; threads >= 1; threads = threads * 3 / 4) {
    options.threads = threads;
    if (make_plan(game, layout, {}, options, memory).needs.memory <= memory) {
      return threads;
    }
  }
  return most;
}

}  // namespace bagh
