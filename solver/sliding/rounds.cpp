#include "solver/sliding/rounds.hpp"

#include <algorithm>
#include <utility>

namespace bagh {

Rounds::Rounds(const SlidingProblem& problem, ClassLoop& loop, const OnRound& on_round)
    : index_(problem.index),
      slice_(problem.slice),
      loop_(loop),
      on_round_(on_round),
      range_(index_.classes(slice_)),
      classes_(range_.count) {
  loop_.run(range_,
            [&](ClassId id, Workspace&) { state_of(id).unsteps = tiger_unsteps(index_, id); });
  for (ClassId id = range_.first; id < range_.end(); ++id) {
    ClassState& state = state_of(id);
    while (std::ranges::any_of(state.unsteps, [&](const TigerUnstep& unstep) {
      return unstep.after < id && state_of(unstep.after).colour == state.colour;
    })) {
      colours_ = std::max(colours_, ++state.colour + 1);
    }
  }
}

bool Rounds::play(const Turn& turn) {
  loop_.run(range_, [&](ClassId id, Workspace& work) { note(id, turn(id, work)); });
  return end_round();
}

bool Rounds::sweep(const Turn& turn) {
  for (int colour = 0; colour < colours_; ++colour) {
    loop_.run(range_, [&](ClassId id, Workspace& work) {
      if (state_of(id).colour == colour) {
        note(id, turn(id, work));
      }
    });
  }
  return end_round();
}

void Rounds::note(ClassId id, Changes changes) {
  if (changes.count() >= too_many_to_list(index_.shape(id, slice_.goats).size())) {
    changes = {.unlisted = changes.count()};
  }
  for (std::vector<Change>* const list : {&changes.falls, &changes.rises}) {
    for (Change& change : *list) {
      change.goats = index_.goats_of(id, change.goats).bits();
    }
  }
  state_of(id).changed = std::move(changes);
}

bool Rounds::end_round() const {
  std::uint64_t count = 0;
  for (const ClassState& state : classes_) {
    count += state.changed.count();
  }
  on_round_(count);
  return count > 0;
}

std::size_t Rounds::unsteps_into(ClassId id) const {
  std::size_t sum = 0;
  for (const TigerUnstep& unstep : state_of(id).unsteps) {
    const Changes& changed = state_of(unstep.after).changed;
    sum += changed.unlisted > 0 ? index_.shape(id, slice_.goats).size() + 1 : changed.count();
  }
  return sum;
}

std::vector<Change> Rounds::unstep(ClassId id, std::vector<Change> Changes::* kind) const {
  std::size_t most = 0;
  for (const TigerUnstep& unstep : state_of(id).unsteps) {
    most += (state_of(unstep.after).changed.*kind).size();
  }
  std::vector<Change> before(most);
  Change* end = before.data();
  for (const TigerUnstep unstep : state_of(id).unsteps) {
    // Whether a position counts is as good as random. So instead of a branch, each is written to a
    // list that grows only if it does.
    Change* const first = end;
    for (const Change change : state_of(unstep.after).changed.*kind) {
      *end = change;
      end += PointSet(change.goats).contains(unstep.vacated) ? 0 : 1;
    }
    for (Change& change : std::span(first, end)) {
      change.goats = unstep.before.bits_of(PointSet(change.goats));
    }
  }
  before.resize(end - before.data());
  return before;
}

}  // namespace bagh
