// The sliding phase for one number killed: retrograde analysis, from the finished games backward.
#pragma once

#include <functional>

#include "db/index/index.hpp"
#include "solver/retrograde/class_loop.hpp"
#include "solver/retrograde/class_step.hpp"
#include "solver/retrograde/goat_step.hpp"
#include "solver/retrograde/slice_values.hpp"

namespace bagh {

struct SlidingProblem {
  const Index& index;
  const ClassStep& tiger_step;
  const GoatStep& goat_step;
  int goats;
  const SliceValues* after_kill;  ///< Null if a kill ends the game.
  SliceValues& tigers_turns;
  SliceValues& goats_turns;
  SliceValues& scratch;
};

/// Fills in the values with each side to move. A win that is too long for a byte is left as one
/// of `max_winning_moves` + 1. `on_round` is told how many more of the goats' turns are decided.
void solve_sliding(const SlidingProblem& problem, ClassLoop& loop,
                   const std::function<void(std::uint64_t)>& on_round);

}  // namespace bagh
