#include "solver/plan/schedule.hpp"

#include <algorithm>
#include <ranges>

namespace bagh {
namespace {

Task task_for(const Game& game, int killed, int goats) {
  Task task{{Side::tigers, killed, goats}};
  if (!is_sliding(game, task.slice)) {
    task.after_step = {Side::goats, killed, goats};
  }
  if (goats > 0 && killed + 1 < game.captures_to_win()) {
    task.after_kill = {Side::goats, killed + 1, goats - 1};
  }
  return task;
}

std::vector<Task> band_tasks(const Game& game, int fewest_killed, int most_killed) {
  std::vector<Task> tasks;
  // A kill in the sliding phase leads to the sliding phase, so there the most kills come first.
  for (int killed = most_killed; killed >= fewest_killed; --killed) {
    tasks.push_back(task_for(game, killed, game.goats() - killed));
  }
  // In this order each task is the last to read its `after_step`.
  for (int placed = game.goats() - 1; placed >= 0; --placed) {
    for (int killed = fewest_killed; killed <= std::min(most_killed, placed); ++killed) {
      tasks.push_back(task_for(game, killed, placed - killed));
    }
  }
  return tasks;
}

void mark_what_to_keep(std::vector<Task>& tasks) {
  std::set<Slice> read_later;
  for (Task& task : std::views::reverse(tasks)) {
    task.keep.assign(read_later.begin(), read_later.end());
    for (const std::optional<Slice>& read : {task.after_step, task.after_kill}) {
      if (read) {
        read_later.insert(*read);
      }
    }
  }
}

}  // namespace

std::vector<Task> schedule_tasks(const Game& game, const std::set<Slice>& finished, int band) {
  const auto is_done = [&](const Task& task) {
    const Slice goats_turn{Side::goats, task.slice.killed, task.slice.goats};
    return finished.contains(task.slice) && (task.after_step || finished.contains(goats_turn));
  };
  std::vector<Task> all;
  for (int most = game.captures_to_win() - 1, width = band + 1; most >= 0;
       most -= width, width = band) {
    std::vector<Task> tasks = band_tasks(game, std::max(most - width + 1, 0), most);
    std::erase_if(tasks, is_done);
    mark_what_to_keep(tasks);
    all.insert(all.end(), tasks.begin(), tasks.end());
  }
  return all;
}

}  // namespace bagh
