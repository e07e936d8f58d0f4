// What both sides' wins are found with: the goats' turns that each round changes, class by class.
#pragma once

#include <array>
#include <cstring>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "solver/sliding/sliding.hpp"
#include "solver/sliding/unmoves.hpp"

namespace bagh {

/// Calls `visit(offset)` for each place that has the value, until it returns false. Whether all
/// were visited.
template <typename Visit>
bool for_each_equal(std::span<const ValueByte> values, ValueByte value, const Visit& visit) {
  const ValueByte* const end = values.data() + values.size();
  for (const ValueByte* at = values.data();; ++at) {
    at = static_cast<const ValueByte*>(std::memchr(at, value, end - at));
    if (at == nullptr || !visit(static_cast<std::uint32_t>(at - values.data()))) {
      return at == nullptr;
    }
  }
}

/// From so many of a class's positions on, a fold of the goats' steps costs less than their
/// un-steps, as measured.
constexpr std::size_t too_many_to_unstep(std::size_t class_size) {
  return 32 + class_size / 48;
}

/// The places that have the value, unless they are too many to un-step.
std::optional<std::span<const std::uint32_t>> list_if_few(std::span<const ValueByte> values,
                                                          ValueByte value, Workspace& work);

std::size_t count_equal(std::span<const ValueByte> values, ValueByte value);

using ValueCounts = std::array<std::uint32_t, 256>;
ValueCounts count_values(std::span<const ValueByte> values);

class Rounds {
 public:
  Rounds(const SlidingProblem& problem, ClassLoop& loop, const OnRound& on_round);

  const SlidingProblem& problem() const { return problem_; }
  ClassRange classes() const { return range_; }
  const Shape& shape(ClassId id) const { return problem_.index.shape(id, problem_.slice.goats); }

  void for_each_class(const std::function<void(ClassId, Workspace&)>& work) {
    loop_.run(range_, work);
  }

  /// The same, and a whole round. Classes that step to one another take turns, so each may change
  /// its goats' turns, and what it notes is seen at once.
  void sweep(const std::function<void(ClassId, Workspace&)>& work);

  /// Tells the classes that step to this one of a change in its goats' turns.
  void note(ClassId id, GoatBits goats);
  /// At each offset at which `marks` has that value.
  void note_all(ClassId id, std::span<const ValueByte> marks, ValueByte value);
  void end_round();

  // These speak of the last round.
  bool has_changed() const { return has_changed_; }
  /// How many un-steps lead into the class, or more than it has entries if they were not listed.
  std::size_t unsteps_into(ClassId id) const;

  /// Calls `visit(GoatBits)` with each tigers' turn that can step to a goats' turn just changed.
  template <typename Visit>
  void unstep_tigers(ClassId id, Workspace& work, const Visit& visit) const {
    std::uint32_t* const list = room_for(work.list, shape(id).size() + 1);
    for (const TigerUnstep unstep : state_of(id).unsteps) {
      // Whether a position counts is as good as random. So instead of a branch, each is written to
      // a list whose length grows only if it does.
      std::size_t count = 0;
      for (const PointSet goats : state_of(unstep.after).changed.goats) {
        list[count] = goats.bits();
        count += goats.contains(unstep.vacated) ? 0 : 1;
      }
      for (const std::uint32_t goats : std::span(list, count)) {
        visit(unstep.before.bits_of(PointSet(goats)));
      }
    }
  }

  /// What the class's tigers' turns are worth as the goats' turns now stand.
  void fold_tigers_turns(ClassId id, ValueByte* values, Workspace& work) const;
  /// What the lone goats' steps are worth as the class's tigers' turns now stand.
  std::span<ValueByte> fold_goats_steps(ClassId id, Workspace& work) const;

 private:
  struct Changes {
    std::size_t count = 0;
    std::vector<PointSet> goats;  ///< Left empty if they are many.
  };
  struct ClassState {
    std::vector<TigerUnstep> unsteps;
    int colour = 0;  ///< Differs from that of every other class that it steps to.
    Changes changed;
    Changes changing;
  };

  ClassState& state_of(ClassId id) { return classes_[id - range_.first]; }
  const ClassState& state_of(ClassId id) const { return classes_[id - range_.first]; }

  void count_changes();

  const SlidingProblem& problem_;
  ClassLoop& loop_;
  const OnRound& on_round_;
  ClassRange range_;
  std::vector<ClassState> classes_;
  int colours_ = 1;
  bool has_changed_ = false;
};

/// Leaves every other tigers' turn as what its best kill is worth, or a quiet draw if that is
/// better, and every other goats' turn as what its best exit is worth.
void find_goat_wins(Rounds& rounds);
/// Their wins, and the draws in which they force a kill.
void find_tiger_gains(Rounds& rounds);

}  // namespace bagh
