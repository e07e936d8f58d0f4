// Brings one class's tigers' turns up to date with the goats' turns that their steps lead to.
#pragma once

#include "solver/sliding/rounds.hpp"

namespace bagh {

class TigersTurns {
 public:
  /// No value falls to a byte above the `horizon`. `kills` has what each turn's best kill is worth,
  /// or is null once no value can rise.
  TigersTurns(const SlidingProblem& problem, const Rounds& rounds, ValueByte horizon,
              const SliceValues* kills)
      : problem_(problem), rounds_(rounds), horizon_(horizon), kills_(kills) {}

  // If these do not list their changes, they leave them in `work.values` as `list_changes` takes
  // them.

  Changes fold(ClassId id, Workspace& work) const;
  /// After a round, by whichever way is quicker.
  Changes update(ClassId id, Workspace& work) const;

 private:
  std::vector<Change> lower(ClassId id) const;
  std::vector<Change> raise(ClassId id) const;

  const SlidingProblem& problem_;
  const Rounds& rounds_;
  ValueByte horizon_;
  const SliceValues* kills_;
};

}  // namespace bagh
