// Keeps each goats' turn of a class at the best of its steps, as the tigers' turns change.
#pragma once

#include "solver/sliding/changes.hpp"
#include "solver/sliding/sliding.hpp"

namespace bagh {

class GoatsTurns {
 public:
  /// `exits` has what each turn's best step off a pile is worth, or is null if there is none.
  GoatsTurns(const SlidingProblem& problem, const SliceValues* exits)
      : problem_(problem), exits_(exits) {}

  /// Gives them their first values. Where the tigers' turns have little to tell yet, these are only
  /// their exits or a quiet draw, so a `refold` must come before any `update`.
  void begin(ClassId id, Workspace& work) const;
  /// Works them all out again. It returns what `update` does.
  Changes refold(ClassId id, ValueByte horizon, Workspace& work) const;

  /// After those changes of the class's tigers' turns, by whichever way is quicker. It returns the
  /// rises, and the falls that reach the `horizon`.
  Changes update(ClassId id, const Changes& tigers, ValueByte horizon, Workspace& work) const;

  /// The draw with the most kills among them, or else the quiet one.
  ValueByte least_draw(ClassId id) const;
  /// Those that have the value, as if they had just fallen to it.
  Changes all_with(ClassId id, ValueByte value, Workspace& work) const;

 private:
  void fold(ClassId id, ValueByte* best, Workspace& work) const;

  const SlidingProblem& problem_;
  const SliceValues* exits_;
};

}  // namespace bagh
