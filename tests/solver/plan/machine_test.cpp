#include "solver/plan/machine.hpp"

#include <fmt/format.h>

#include "engine/notation/catalog.hpp"
#include "solver/plan/plan.hpp"
#include "support/catch.hpp"
#include "support/places.hpp"
#include "support/solving.hpp"

namespace bagh {
namespace {

/// A machine with 8 GB available, as /proc and /sys describe it.
struct PretendedSystem {
  PretendedSystem() { put("proc/meminfo", "MemTotal: 99999999 kB\nMemAvailable: 7812500 kB\n"); }

  void put(const std::string& name, std::string_view text) const {
    create_directories((folder.path() / name).parent_path());
    folder.write(name, text);
  }

  ScratchFolder folder;
};

/// 32 points on one line.
Game long_line_game() {
  std::vector<Place> places;
  Line line;
  for (const Point point : PointSet::first(max_points)) {
    places.push_back({fmt::format("A{}", index_of(point) + 1), 0, 1.0 * index_of(point)});
    line.push_back(point);
  }
  return {"line",
          std::make_shared<const Board>(places, std::vector<Line>{line}),
          {PointSet::first(10), 20, 5}};
}

}  // namespace

TEST_CASE("A container's limit counts, less what is in use that is not cache") {
  const PretendedSystem system;
  CHECK(available_memory(system.folder.path()) == 8e9);

  SECTION("in control groups of version 2, where any enclosing group may be the tightest") {
    system.put("proc/self/cgroup", "0::/outer/inner\n");
    system.put("sys/fs/cgroup/outer/inner/memory.max", "max\n");
    system.put("sys/fs/cgroup/outer/memory.max", "3000000000\n");
    system.put("sys/fs/cgroup/outer/memory.current", "2000000000\n");
    system.put("sys/fs/cgroup/outer/memory.stat",
               "active_file 500000000\ninactive_file 500000000\n");
    CHECK(available_memory(system.folder.path()) == 2e9);
  }
  SECTION("where memory.high is a limit too") {
    system.put("proc/self/cgroup", "0::/\n");
    system.put("sys/fs/cgroup/memory.max", "3000000000\n");
    system.put("sys/fs/cgroup/memory.high", "1000000000\n");
    CHECK(available_memory(system.folder.path()) == 1e9);
  }
  SECTION("and of version 1") {
    system.put("proc/self/cgroup", "5:cpu:/other\n4:memory:/box\n");
    system.put("sys/fs/cgroup/memory/box/memory.limit_in_bytes", "1500000000\n");
    system.put("sys/fs/cgroup/memory/box/memory.usage_in_bytes", "500000000\n");
    CHECK(available_memory(system.folder.path()) == 1e9);
  }
}

TEST_CASE("A container's quota of processor time limits the threads") {
  const PretendedSystem system;
  const int cores = available_threads(system.folder.path());
  SECTION("in version 2") {
    system.put("proc/self/cgroup", "0::/outer/inner\n");
    system.put("sys/fs/cgroup/outer/inner/cpu.max", "max 100000\n");
    CHECK(available_threads(system.folder.path()) == cores);
    system.put("sys/fs/cgroup/outer/cpu.max", "50000 100000\n");
  }
  SECTION("and in version 1") {
    system.put("proc/self/cgroup", "6:cpuset:/other\n5:cpu,cpuacct:/box\n");
    system.put("sys/fs/cgroup/cpu/box/cpu.cfs_period_us", "100000\n");
    system.put("sys/fs/cgroup/cpu/box/cpu.cfs_quota_us", "-1\n");
    CHECK(available_threads(system.folder.path()) == cores);
    system.put("sys/fs/cgroup/cpu/box/cpu.cfs_quota_us", "100000\n");
  }
  CHECK(available_threads(system.folder.path()) == 1);
}

TEST_CASE("A game too large for the machine is refused with its needs, and nothing is made") {
  const ScratchFolder root;
  CHECK_THAT(refusal<MachineError>([&] { solve_into(long_line_game(), root.path() / "new"); }),
             has("solving line needs") && has("TB of memory and") && has("of disk, but only"));
  CHECK_THAT(refusal<MachineError>([&] {
               solve_into(built_in_game("bagh-chal"), root.path() / "new", {.memory = 1e8});
             }),
             has("only 100 MB of memory is allowed"));
  CHECK(is_empty(root.path()));
}

TEST_CASE("A solve takes fewer threads only where that makes it fit") {
  const Game game = built_in_game("square-4x4");
  const double for_eight = estimate_needs(game, {.threads = 8}).memory;
  CHECK(threads_that_fit(game, {.memory = for_eight}, 8) == 8);
  const int fewer = threads_that_fit(game, {.memory = for_eight}, 64);
  CHECK((fewer > 4 && fewer <= 8));
  CHECK(threads_that_fit(game, {.memory = 1}, 64) == 64);
}

TEST_CASE("The 25-point board has a plan that fits 2 GB") {
  const Game game = built_in_game("bagh-chal");
  CHECK(make_plan(game, choose_layout(game), {}, {.threads = 2}, 2e9).needs.memory <= 2e9);
}

}  // namespace bagh
