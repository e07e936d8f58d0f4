#include "solver/plan/schedule.hpp"

#include <algorithm>
#include <ranges>

namespace bagh {
namespace {

/// `slices` are the stored ones.
Task task_for(const Game& game, const std::vector<Slice>& slices, int killed, int goats) {
  Task task{{Side::tigers, killed, goats}};
  const auto if_any = [&](Slice slice) {
    return slice.goats >= 0 && std::ranges::binary_search(slices, stored_slice(game, slice))
               ? std::optional(slice)
               : std::nullopt;
  };
  if (!is_sliding(game, task.slice)) {
    task.after_step = {Side::goats, killed, goats};
  }
  task.after_kill = if_any({Side::goats, killed + 1, goats - 1});
  if (stacked_of(game, task.slice) > 0) {
    task.after_pile_kill = if_any({Side::goats, killed + 1, goats});
    task.after_pile_step = if_any({Side::tigers, killed, goats + 1});
  }
  return task;
}

std::vector<Task> band_tasks(const Game& game, int fewest_killed, int most_killed) {
  const std::vector<Slice> slices = stored_slices(game);
  std::vector<Task> tasks;
  // A kill in the sliding phase leads to the sliding phase, so there the most kills come first.
  for (const Slice slice : std::views::reverse(slices)) {
    if (slice.to_move == Side::tigers && is_sliding(game, slice) && slice.killed >= fewest_killed &&
        slice.killed <= most_killed) {
      tasks.push_back(task_for(game, slices, slice.killed, slice.goats));
    }
  }
  // In this order each task is the last to read its `after_step`.
  for (int placed = game.goats() - 1; placed >= 0 && !game.has_piles(); --placed) {
    for (int killed = fewest_killed; killed <= std::min(most_killed, placed); ++killed) {
      tasks.push_back(task_for(game, slices, killed, placed - killed));
    }
  }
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
  std::vector<Slice> slices;
  for (const std::optional<Slice>& read :
       {after_step, after_kill, after_pile_kill, after_pile_step}) {
    if (read) {
      slices.push_back(*read);
    }
  }
  return slices;
}

std::vector<Task> schedule_tasks(const Game& game, const std::set<Slice>& finished, int band) {
  const auto is_done = [&](const Task& task) {
    const Slice goats_turn = task.slice.with_turn(Side::goats);
    return finished.contains(task.slice) &&
           (task.after_step || finished.contains(stored_slice(game, goats_turn)));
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
