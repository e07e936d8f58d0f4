#include "solver/plan/plan.hpp"

#include <algorithm>
#include <cmath>

#include "db/index/subsets.hpp"
#include "solver/plan/machine.hpp"
#include "solver/retrograde/slice_values.hpp"

namespace bagh {
namespace {

class Estimator {
 public:
  Estimator(const Game& game, const Layout& layout, const SolveOptions& options)
      : game_(game),
        options_(options),
        free_points_(game.board().size() - game.tigers()),
        classes_(count_classes(layout, game.board(), game.tigers())),
        chunks_(game, classes_) {}

  double entries(int goats) const {
    return static_cast<double>(classes_) * choose(free_points_, goats);
  }

  double memory(const std::vector<Task>& tasks) const {
    constexpr double program = 60e6;
    return program + tables_bytes() + threads_bytes() + slices_bytes(tasks);
  }

  /// The bits a position are those of the 25-point game, with a margin. Others tend to need less.
  double disk(Slice slice) const {
    const double placement_bits = options_.outcomes_only ? 0.4 : 1.8;
    const double bits = is_sliding(game_, slice) ? 3.0 : placement_bits;
    constexpr double a_class = 120;
    constexpr double a_table = 8192;
    return entries(slice.goats) * bits / 8 + a_class * static_cast<double>(classes_) + a_table;
  }

 private:
  /// Follows the tasks. The pool never shrinks, and the sliding phase's lists come on top of it.
  double slices_bytes(const std::vector<Task>& tasks) const {
    std::set<Slice> held;
    double pool = 0;
    double peak = 0;
    for (const Task& task : tasks) {
      const auto [side, killed, goats] = task.slice;
      const Slice goats_turn{Side::goats, killed, goats};
      held.insert({goats_turn, task.after_kill.value_or(goats_turn),
                   Slice{Side::goats, killed, std::max(goats - 1, 0)}});
      double bytes = task.after_step ? 0 : 2 * chunks_.slice_bytes(goats);
      for (const Slice slice : held) {
        bytes += chunks_.slice_bytes(slice.goats);
      }
      pool = std::max(pool, bytes);
      peak = std::max(peak, pool + (task.after_step ? 0 : sizeof(PointSet) * entries(goats)));
      std::erase_if(held,
                    [&](Slice slice) { return !std::ranges::binary_search(task.keep, slice); });
    }
    return peak;
  }

  /// Both indices, the moves and their maps, of which the tigers' moves share about four in five.
  double tables_bytes() const {
    const Board& board = game_.board();
    double ways = 0;
    for (const Point point : board.points()) {
      ways += board.steps(point).size() + static_cast<double>(board.jumps(point).size());
    }
    const double moves = static_cast<double>(classes_) * game_.tigers() * ways / board.size();
    double half_masks = 0;
    for (int goats = 0; goats <= game_.goats(); ++goats) {
      half_masks += choose((free_points_ + 1) / 2, goats);
    }
    const double map_bytes = 4 * half_masks + 100.0 * std::min(game_.goats(), free_points_ / 2);
    const double goat_steps = static_cast<double>(classes_) * 12 + game_.tigers() * map_bytes;
    return 16.0 * choose(board.size(), game_.tigers()) + moves * (64 + map_bytes / 5) +
           ways * goat_steps;
  }

  /// Each holds a class in both orders, a list of its sliding positions, and a packed class.
  double threads_bytes() const {
    const double largest = choose(free_points_, std::min(game_.goats(), free_points_ / 2));
    return options_.threads.value_or(available_threads()) * (7 * largest + 1e6);
  }

  const Game& game_;
  const SolveOptions& options_;
  int free_points_;
  std::uint64_t classes_;
  ChunkPlan chunks_;
};

}  // namespace

Plan make_plan(const Game& game, const Layout& layout, const std::set<Slice>& finished,
               const SolveOptions& options, double memory) {
  const Estimator estimator(game, layout, options);
  Plan plan;
  for (int band = game.captures_to_win(); band >= 1; --band) {
    plan.tasks = schedule_tasks(game, finished, band);
    plan.needs.memory = estimator.memory(plan.tasks);
    if (plan.needs.memory <= memory) {
      break;
    }
  }
  for (const Task& task : plan.tasks) {
    plan.work += estimator.entries(task.slice.goats) * work_of(game, task.slice);
  }
  for (const Slice slice : stored_slices(game)) {
    plan.needs.disk += finished.contains(slice) ? 0 : estimator.disk(slice);
  }
  return plan;
}

Needs estimate_needs(const Game& game, const SolveOptions& options) {
  const double memory = std::min(options.memory.value_or(INFINITY), available_memory());
  return make_plan(game, choose_layout(game.board()), {}, options, memory).needs;
}

int threads_that_fit(const Game& game, SolveOptions options, int most) {
  const double memory = std::min(options.memory.value_or(INFINITY), available_memory());
  const Layout layout = choose_layout(game.board());
  for (int threads = most; threads >= 1; threads = threads * 3 / 4) {
    options.threads = threads;
    if (make_plan(game, layout, {}, options, memory).needs.memory <= memory) {
      return threads;
    }
  }
  return most;
}

double work_of(const Game& game, Slice slice) {
  return is_sliding(game, slice) ? 12 : 1;
}

}  // namespace bagh
