#include "solver/plan/schedule.hpp"

#include <algorithm>
#include <ranges>
#include <tuple>

namespace bagh {
namespace {

Task task_for(const Game& game, Slice slice) {
  Task task{slice, next_slices(game, slice)};
  if (is_sliding(game, slice)) {
    task.of_tigers.after_step.reset();
    task.after_pile_step = next_slices(game, slice.with_turn(Side::goats)).after_pile;
  }
  return task;
}

std::vector<Task> band_tasks(const Game& game, int fewest_killed, int most_killed) {
  std::vector<Task> tasks;
  for (const Slice slice : stored_slices(game)) {
    if (slice.to_move == Side::tigers && slice.killed >= fewest_killed &&
        slice.killed <= most_killed) {
      tasks.push_back(task_for(game, slice));
    }
  }
  // A kill in the sliding phase leads to the sliding phase, so there the most kills come first.
  // Before it, the fewest do, so that each task is the last to read what follows its steps.
  std::ranges::sort(tasks, {}, [&](const Task& task) {
    const int shed = shed_of(game, task.slice);
    return std::tuple(shed, shed == 0 ? -task.slice.killed : task.slice.killed, -task.slice.goats);
  });
  return tasks;
}

void mark_what_to_keep(std::vector<Task>& tasks) {
  std::set<Slice> read_later;
  for (Task& task : std::views::reverse(tasks)) {
    task.keep.assign(read_later.begin(), read_later.end());
    for (const Slice read : task.sources()) {
      read_later.insert(read);
    }
  }
}

}  // namespace

std::vector<Slice> Task::sources() const {
  std::vector<Slice> slices = of_tigers.all();
  if (after_pile_step) {
    slices.push_back(*after_pile_step);
  }
  return slices;
}

std::vector<Task> schedule_tasks(const Game& game, const std::set<Slice>& finished, int band) {
  const auto is_done = [&](const Task& task) {
    const Slice goats_turn = task.slice.with_turn(Side::goats);
    return finished.contains(task.slice) &&
           (task.of_tigers.after_step || finished.contains(stored_slice(game, goats_turn)));
  };
  std::vector<Task> all;
  for (int most = game.captures_to_win() + spare_goats(game) - 1, width = band + 1; most >= 0;
       most -= width, width = band) {
    std::vector<Task> tasks = band_tasks(game, std::max(most - width + 1, 0), most);
    std::erase_if(tasks, is_done);
    mark_what_to_keep(tasks);
    all.insert(all.end(), tasks.begin(), tasks.end());
  }
  return all;
}

}  // namespace bagh
