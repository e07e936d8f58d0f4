#include "solver/solve.hpp"

#include <algorithm>
#include <chrono>
#include <map>
#include <mutex>
#include <thread>
#include <utility>

#include <tbb/task_arena.h>

#include "db/pack/pack.hpp"
#include "db/store/database_errors.hpp"
#include "db/store/ledger_file.hpp"
#include "db/store/location.hpp"
#include "db/store/open.hpp"
#include "db/store/writing/repair.hpp"
#include "engine/notation/catalog.hpp"
#include "io/errors.hpp"
#include "solver/plan/duration.hpp"
#include "solver/plan/machine.hpp"
#include "solver/plan/threads.hpp"
#include "solver/tasks/task_runner.hpp"

namespace bagh {
namespace {

class Solver {
 public:
  Solver(const Game& game, const std::filesystem::path& root, const SolveOptions& options,
         SolveObserver& observer)
      : game_(game),
        root_(root),
        folder_(database_folder(game, root)),
        options_(options),
        observer_(observer) {}

  SolveReport run() {
    if (const std::optional<Ledger> found = find_ledger(); table_files(folder_).empty()) {
      // Before anything is made, and before the index, which may itself be too large.
      make_checked_plan(found ? found->layout : choose_layout(game_), {}, 0);
    }
    WriteLock lock(folder_);
    const std::vector<std::filesystem::path> files = table_files(folder_);
    const std::optional<Ledger> found = find_ledger();
    Ledger expected = found.value_or(Ledger::begin(game_));
    expected.outcomes_only = options_.outcomes_only;
    const Index index(game_, expected.layout);

    // Keep what is sound, and plan the rest.
    TableCheck check = check_what_is_there(expected, index);
    const Solved solved = what_is_solved(expected, check);
    const std::size_t slices = expected.slices_in_all();
    const std::size_t left = slices - solved.finished.size();
    const bool serves_as_it_is =
        std::ranges::all_of(
            check.sound,
            [&](const auto& sound) { return has_its_distances(sound.second, solved); }) &&
        Repair(lock, expected, check).is_in_order();
    if (left == 0 && serves_as_it_is) {
      return {};
    }
    Plan plan;
    try {
      plan = left > 0 ? make_checked_plan(expected.layout, solved, bytes_to_be_freed(check, solved))
                      : Plan();
      lock.expect_writable();
    } catch (const MachineError& error) {
      if (!serves_as_it_is) {
        throw;
      }
      return {.not_upgraded = error};
    }
    lock.exclude_other_hosts();
    if (table_files(folder_) != files) {
      throw MachineError(solve_running, folder_);
    }
    if (!found && check.sound.empty()) {
      // Nothing shows whose these tables are, nor that a later version could not read them.
      set_aside(lock, std::exchange(check.spare, {}));
    }

    Repair repair(lock, expected, std::move(check));
    if (!repair.ledger().has_kills()) {
      observer_.upgrading();
    }
    repair.begin();
    SolveReport report{.mended = true};
    if (left > 0) {
      observer_.starting(plan.needs, tbb::this_task_arena::max_concurrency(), left, slices);
      report = run_plan(plan, index, repair);
      report.slices_solved = left;
    }
    repair.finish();
    return report;
  }

 private:
  /// Solves backward from the end of the game, storing each slice as it is done.
  SolveReport run_plan(const Plan& plan, const Index& index, Repair& repair) const {
    DatabaseWriter writer(repair);
    double work = 0;
    double positions = 0;
    TaskRunner runner(
        {index, options_, root_, plan.slices_bytes, writer, [&](Slice slice, double entries) {
           work += entries * work_of(game_, slice);
           positions += 2 * entries;
           observer_.solving(work / plan.work, positions);
         }});
    for (const Task& task : plan.tasks) {
      runner.run(task);
    }
    writer.wait();
    return {.times = runner.loop().times(), .loops = runner.loop().loops()};
  }

  std::optional<Ledger> find_ledger() {
    std::optional<Ledger> ledger;
    try {
      ledger = read_ledger(folder_, game_);
    } catch (const DamageError&) {
      ledger_lost_ = true;
    }
    if (!ledger) {
      expect_own_tables(folder_, game_);
    }
    return ledger;
  }

  TableCheck check_what_is_there(const Ledger& expected, const Index& index) const {
    const auto total = static_cast<double>(database_bytes(folder_));
    double done = 0;
    std::mutex mutex;
    TableCheck check = check_tables(folder_, expected, index, [&](std::uint64_t bytes) {
      const std::scoped_lock lock(mutex);
      done += static_cast<double>(bytes);
      observer_.checking(done / std::max(total, done + 1));
    });

    const auto lost = std::ranges::count_if(stored_slices(game_), [&](Slice slice) {
      return expected.is_finished(slice) && !check.sound.contains(slice);
    });
    if (lost > 0 || ledger_lost_) {
      observer_.mending(lost);
    }
    return check;
  }

  /// A plain solve replaces what has outcomes only, but no solve drops distances.
  bool has_its_distances(const SoundSlice& sound, const Solved& solved) const {
    const SliceSummary& summary = sound.summary();
    return summary.distances ||
           (options_.outcomes_only && !solved.with_distances.contains(summary.slice));
  }

  Solved what_is_solved(const Ledger& ledger, const TableCheck& check) const {
    Solved solved;
    for (const Slice slice : stored_slices(game_)) {
      if ((ledger.slices.contains(slice) && ledger.slices.at(slice).distances) ||
          (check.sound.contains(slice) && check.sound.at(slice).summary().distances)) {
        solved.with_distances.insert(slice);
      }
    }
    add_successors(game_, solved.with_distances);
    for (const auto& [slice, sound] : check.sound) {
      if (sound.summary().kills && has_its_distances(sound, solved)) {
        solved.finished.insert(slice);
      }
    }
    return solved;
  }

  /// A slice's tables go only once their replacements stand, so the largest slice does not count.
  static double bytes_to_be_freed(const TableCheck& check, const Solved& solved) {
    std::map<std::optional<Slice>, double> by_slice;
    for (const SpareTable& table : check.spare) {
      by_slice[table.slice] += static_cast<double>(file_size(table.file));
    }
    for (const auto& [slice, sound] : check.sound) {
      for (const std::filesystem::path& file : sound.files) {
        by_slice[slice] +=
            solved.finished.contains(slice) ? 0 : static_cast<double>(file_size(file));
      }
    }
    double sum = 0;
    double largest = 0;
    for (const auto& [slice, bytes] : by_slice) {
      sum += bytes;
      largest = std::max(largest, bytes);
    }
    return sum - largest;
  }

  Plan make_checked_plan(const Layout& layout, const Solved& solved, double freed) const {
    const double available = available_memory();
    const double memory = std::min(options_.memory.value_or(available), available);
    const double disk = available_disk(tables_folder(folder_)) + freed;
    Plan plan = make_plan(game_, layout, solved, options_, memory);
    const std::string name = name_with_changes(game_);
    if (plan.needs.memory > memory) {
      throw plan.needs.memory > available
          ? MachineError(short_of_memory, name, plan.needs.memory, plan.needs.disk, available)
          : MachineError(over_memory_limit, name, plan.needs.memory, plan.needs.disk, memory);
    }
    if (plan.needs.disk > disk) {
      MachineError error(short_of_disk, name, plan.needs.memory, plan.needs.disk, disk, root_);
      SolveOptions smaller = options_;
      smaller.outcomes_only = true;
      if (const double less = make_plan(game_, layout, solved, smaller, memory).needs.disk;
          less <= disk) {
        error.add_fact("outcomes_disk", fact_of(less));
      }
      error.raise();
    }
    return plan;
  }

  const Game& game_;
  const std::filesystem::path& root_;
  std::filesystem::path folder_;
  const SolveOptions& options_;
  SolveObserver& observer_;
  bool ledger_lost_ = false;
};

}  // namespace

SolveReport solve(const Game& game, const std::filesystem::path& root, const SolveOptions& options,
                  SolveObserver& observer) {
  if (std::error_code unreadable; is_regular_file(root, unreadable)) {
    throw MachineError(needs_folder, root);
  }
  if (names_pack(root)) {
    throw InputError({"solve-into-pack",
                      "{file} is the name of a pack, and a solve needs a folder; a pack is made "
                      "from that afterwards"},
                     root);
  }
  SolveOptions settled = options;
  settled.threads =
      options.threads ? *options.threads : threads_that_fit(game, options, available_threads());
  settled.threads = startable_threads(*settled.threads, estimate_needs(game, settled).memory);
  SolveReport report;
  run_on_threads(*settled.threads, [&] { report = Solver(game, root, settled, observer).run(); });
  return report;
}

bool solve_if_quick(const Game& game, const std::filesystem::path& root) {
  if (is_solved(game, root)) {
    return true;
  }
  if (names_pack(root) || !is_quick_to_solve(game)) {
    return false;
  }
  // Whoever else wants this game just now will be done in a moment.
  constexpr std::chrono::milliseconds pause(20);
  constexpr int most_pauses = 500;
  for (int pauses = 0; !is_solved(game, root); ++pauses) {
    try {
      SolveObserver silent;
      solve(game, root, {}, silent);
      break;
    } catch (const MachineError& error) {
      if (!error.is(solve_running) || pauses == most_pauses) {
        throw;
      }
    }
    std::this_thread::sleep_for(pause);
  }
  return true;
}

}  // namespace bagh
