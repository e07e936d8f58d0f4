// The rounds of the sliding phase: which goats' turns each has changed, and whom that concerns.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "solver/sliding/changes.hpp"
#include "solver/sliding/sliding.hpp"
#include "solver/sliding/unmoves.hpp"

namespace bagh {

class Rounds {
 public:
  /// Returns the class's goats' turns that it has changed.
  using Turn = std::function<Changes(ClassId, Workspace&)>;

  Rounds(const SlidingProblem& problem, ClassLoop& loop, const OnRound& on_round);

  /// A round in which each class has its turn. Whether it has changed anything.
  bool play(const Turn& turn);
  /// The same, but classes that step to one another go one after another. So a turn may read its
  /// neighbours' goats' turns, and sees at once what they have changed.
  bool sweep(const Turn& turn);

  /// How many un-steps lead into the class from its neighbours' last changes, if those are listed.
  std::optional<std::size_t> unsteps_into(ClassId id) const;
  /// Each of those falls or rises, with the goats of the class's tigers' turn that steps to it.
  std::vector<Change> unstep(ClassId id, std::vector<Change> Changes::* kind) const;

 private:
  struct ClassState {
    std::vector<TigerUnstep> unsteps;
    Changes changed;  ///< With the goats as a `PointSet`'s bits, which a frame takes.
  };

  ClassState& state_of(ClassId id) { return classes_[id - range_.first]; }
  const ClassState& state_of(ClassId id) const { return classes_[id - range_.first]; }

  void note(ClassId id, Changes changes);
  bool end_round() const;

  const Index& index_;
  Slice slice_;
  ClassLoop& loop_;
  const OnRound& on_round_;
  ClassRange range_;
  std::vector<ClassState> classes_;
  std::vector<std::vector<ClassId>> by_colour_;  ///< No class steps to another of its colour.
};

}  // namespace bagh
