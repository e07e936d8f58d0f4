// What a solve will take, worked out from the sizes alone: no index is built, so a game that is far
// too large is found out at once.
#pragma once

#include <vector>

#include "db/index/layout.hpp"
#include "solver/plan/options.hpp"
#include "solver/plan/schedule.hpp"

namespace bagh {

struct Plan {
  std::vector<Task> tasks;
  Needs needs;
  double slices_bytes = 0;  ///< The part of the memory that holds whole slices.
  double index_bytes = 0;   ///< The part that holds the indices, and the moves between classes.
  double work = 0;          ///< That of all the tasks (duration.hpp).
};

/// The plan for what is not finished: the fastest that fits `memory`, or else the smallest.
Plan make_plan(const Game& game, const Layout& layout, const Solved& solved,
               const SolveOptions& options, double memory);

/// For a solve from nothing, on this machine.
Needs estimate_needs(const Game& game, const SolveOptions& options);

/// Whether a solve from nothing takes under a second and little memory, its index included.
bool is_quick_to_solve(const Game& game);

/// Each thread needs some memory of its own, which on a large machine can decide whether a solve
/// fits. Gives fewer than `most` only if that makes it fit.
int threads_that_fit(const Game& game, SolveOptions options, int most);

}  // namespace bagh
