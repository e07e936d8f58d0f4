// How long a solve will take on this machine, roughly.
//
// On the machines measured, a solve's speed follows the speed at which one core reads memory.
#pragma once

#include <span>
#include <string>

#include "db/index/slice_sizes.hpp"
#include "engine/rules/game.hpp"
#include "solver/plan/schedule.hpp"

namespace bagh {

// The unit of work is one of the tigers' turns while goats are placed. A solve's estimate, its
// progress and whether it is quick all count in it.

/// For one entry of a slice of tigers' turns.
double work_of(const Game& game, Slice slice);
double work_of(const Game& game, const SliceSizes& sizes, std::span<const Task> tasks);

struct MachineSpeed {
  double bytes_a_second = 0;  ///< That one thread reads from memory.
  int threads = 1;
};

/// Takes about a tenth of a second.
MachineSpeed measure_speed();

/// For a solve from nothing, on an idle machine. One of outcomes only takes a little less.
double estimate_seconds(const Game& game, MachineSpeed speed);

/// With no more precision than an estimate has.
struct RoughTime {
  std::int64_t count = 0;  ///< 0 for a few seconds.
  std::string_view unit;   ///< "second", "minute" or "hour".
};

RoughTime round_roughly(double seconds);

/// For the solve, which has no catalogue: "a few seconds", "about 2 minutes".
std::string roughly(double seconds);

}  // namespace bagh
