#include "solver/solve.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

#include <fmt/format.h>
#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include "db/store/ledger_file.hpp"
#include "db/store/location.hpp"
#include "db/store/write_lock.hpp"
#include "io/errors.hpp"
#include "io/folders.hpp"
#include "io/text.hpp"
#include "solver/plan/machine.hpp"
#include "solver/retrograde/task_runner.hpp"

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
    const std::optional<Ledger> found = find_ledger();
    if (table_files(folder_).empty()) {
      // Before anything is made, and before the index, which may itself be too large.
      make_checked_plan(found ? found->layout : choose_layout(game_.board()), {}, 0);
    }
    const WriteLock lock(folder_);
    const Ledger expected = find_ledger().value_or(Ledger::begin(game_));
    const Index index(game_, expected.layout);

    // Keep what is sound, and plan the rest.
    TableCheck check = check_what_is_there(expected, index);
    const double freed = set_aside_unwanted(check);
    std::set<Slice> finished;
    for (const auto& [slice, table] : check.sound) {
      finished.insert(slice);
    }
    const std::size_t slices = expected.slices_in_all();
    if (finished.size() == slices) {
      const bool mended = !expected.complete() || !lock.store_holds(check);
      lock.restore(expected, check);
      return {.mended = mended};
    }
    const Plan plan = make_checked_plan(expected.layout, finished, freed);
    observer_.starting(plan.needs, tbb::this_task_arena::max_concurrency(),
                       slices - finished.size(), slices);

    // Solve backward from the end of the game, storing each slice as it is done.
    DatabaseWriter writer(lock, lock.restore(expected, check));
    double work = 0;
    double positions = 0;
    TaskRunner runner({index, options_, root_, finished, writer, [&](Slice slice, double entries) {
                         work += entries * work_of(game_, slice);
                         positions += 2 * entries;
                         observer_.solving(work / plan.work, positions);
                       }});
    for (const Task& task : plan.tasks) {
      runner.run(task);
    }
    writer.wait();
    return {slices - finished.size(), runner.times()};
  }

 private:
  std::optional<Ledger> find_ledger() {
    try {
      return read_ledger(folder_, game_);
    } catch (const DamageError&) {
      ledger_lost_ = true;
      return std::nullopt;
    }
  }

  TableCheck check_what_is_there(const Ledger& expected, const Index& index) const {
    const auto total = static_cast<double>(bytes_in(folder_));
    double done = 0;
    std::mutex mutex;
    TableCheck check = check_tables(folder_, expected, index, [&](std::uint64_t bytes) {
      const std::scoped_lock lock(mutex);
      done += static_cast<double>(bytes);
      observer_.checking(done / std::max(total, done + 1));
    });
    const auto lost = std::ranges::count_if(
        expected.slices, [&](const auto& listed) { return !check.sound.contains(listed.first); });
    if (lost > 0 || ledger_lost_) {
      observer_.mending(lost);
    }
    return check;
  }

  /// A plain solve replaces what has outcomes only. Returns the bytes that will be freed.
  double set_aside_unwanted(TableCheck& check) const {
    std::erase_if(check.sound, [&](const auto& entry) {
      const bool unwanted = !entry.second.summary.distances && !options_.outcomes_only;
      if (unwanted) {
        check.useless.push_back(entry.second.file);
      }
      return unwanted;
    });
    double freed = 0;
    for (const std::filesystem::path& file : check.useless) {
      std::error_code unreadable;
      const std::uint64_t size = file_size(file, unreadable);
      freed += unreadable ? 0 : static_cast<double>(size);
    }
    return freed;
  }

  Plan make_checked_plan(const Layout& layout, const std::set<Slice>& finished,
                         double freed) const {
    const double available = available_memory();
    const double memory = std::min(options_.memory.value_or(available), available);
    const double disk = available_disk(folder_) + freed;
    Plan plan = make_plan(game_, layout, finished, options_, memory);
    if (plan.needs.memory <= memory && plan.needs.disk <= disk) {
      return plan;
    }
    std::string shortage;
    if (plan.needs.memory > memory) {
      shortage = memory < available
                     ? fmt::format("--memory allows {}", format_bytes(memory))
                     : fmt::format("{} of memory is available", format_bytes(memory));
    } else {
      SolveOptions smaller = options_;
      smaller.outcomes_only = true;
      const double less = make_plan(game_, layout, finished, smaller, memory).needs.disk;
      shortage = fmt::format("{} is free in {}", format_bytes(disk), printable(root_.string()));
      shortage += less <= disk ? "; with --outcomes-only it needs " + format_bytes(less) : "";
    }
    throw MachineError(fmt::format("solving {} needs {} of memory and {} of disk, but only {}",
                                   game_.name(), format_bytes(plan.needs.memory),
                                   format_bytes(plan.needs.disk), shortage));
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
  SolveOptions settled = options;
  const int threads =
      options.threads ? *options.threads : threads_that_fit(game, options, available_threads());
  settled.threads = threads;
  // Unless it is told so, TBB gives an arena no more threads than the machine has cores.
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism,
                                  std::max(threads, available_threads()));
  return tbb::task_arena(threads).execute(
      [&] { return Solver(game, root, settled, observer).run(); });
}

bool solve_if_quick(const Game& game, const std::filesystem::path& root) {
  // About three times square-4x4's work, which takes a few tenths of a second.
  constexpr double most_work = 20e6;
  if (is_solved(game, root)) {
    return true;
  }
  if (make_plan(game, choose_layout(game.board()), {}, {}, INFINITY).work > most_work) {
    return false;
  }
  SolveObserver silent;
  solve(game, root, {}, silent);
  return true;
}

}  // namespace bagh
