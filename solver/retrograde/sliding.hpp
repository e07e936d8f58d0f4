// The sliding phase for one number killed: retrograde analysis, from the finished games backward.
#pragma once

#include <functional>

#include "db/index/index.hpp"
#include "solver/retrograde/slice_values.hpp"

namespace bagh {

struct SlidingSlices {
  /// On entry, what the tigers' best kill is worth, or their worst byte where they have none.
  SliceValues& tigers;
  SliceValues& goats;
  SliceValues& scratch;
};

/// Fills in the values with each side to move. A win that is too long for a byte is left as one
/// of `max_winning_moves` + 1. `on_round` is told how many more of the goats' turns are decided.
void solve_sliding(const Index& index, int goats, const SlidingSlices& slices,
                   const std::function<void(std::uint64_t)>& on_round);

}  // namespace bagh
