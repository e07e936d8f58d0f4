// The sliding phase of one pair of slices: retrograde analysis, from the finished games backward.
#pragma once

#include <functional>

#include "db/index/index.hpp"
#include "solver/slices/class_loop.hpp"
#include "solver/slices/earlier_layer.hpp"
#include "solver/slices/slice_values.hpp"
#include "solver/sliding/countdowns.hpp"
#include "solver/steps/class_step.hpp"
#include "solver/steps/goat_step.hpp"

namespace bagh {

/// Every move of a game, as folds.
struct Steps {
  explicit Steps(const Index& index)
      : tigers(index, Side::tigers), off_piles(index, Side::goats), lone_goats(index) {}

  ClassStep tigers;
  ClassStep off_piles;
  GoatStep lone_goats;
};

struct SlidingProblem {
  const Index& index;
  const Steps& steps;
  Slice slice;                         ///< The tigers' turns.
  Successors after_kill;               ///< With no steps.
  const SliceValues* after_pile_step;  ///< Null if no goat can step off a pile.
  const EarlierLayer* earlier_layer;   ///< Null in the first layer.
  SliceValues& tigers_turns;
  SliceValues& goats_turns;
  std::function<SliceValues()> allocate;  ///< One more of that size; up to three at a time.

  const Shape& shape(ClassId id) const { return index.shape(id, slice.goats); }
  /// The byte of a draw in which no more kills are made.
  ValueByte quiet_draw() const { return kills_byte(slice.layer == 0 ? slice.killed : 0); }
};

/// Told how many of the goats' turns a round has changed.
using OnRound = std::function<void(std::uint64_t)>;

/// Fills in the values with each side to move, and returns the countdowns of the tigers' turns.
Countdowns solve_sliding(const SlidingProblem& problem, ClassLoop& loop, const OnRound& on_round);

}  // namespace bagh
