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
  std::vector<std::size_t> colours;
  for (ClassId id = range_.first; id < range_.end(); ++id) {
    std::size_t colour = 0;
    while (std::ranges::any_of(state_of(id).unsteps, [&](const TigerUnstep& unstep) {
      return unstep.after < id && colours[unstep.after - range_.first] == colour;
    })) {
      ++colour;
    }
    colours.push_back(colour);
    by_colour_.resize(std::max(by_colour_.size(), colour + 1));
    by_colour_[colour].push_back(id);
  }
}

bool Rounds::play(const Turn& turn) {
  loop_.run(range_, [&](ClassId id, Workspace& work) { note(id, turn(id, work)); });
  return end_round();
}

bool Rounds::sweep(const Turn& turn) {
  for (const std::vector<ClassId>& ids : by_colour_) {
    loop_.run({0, static_cast<ClassId>(ids.size())},
              [&](ClassId number, Workspace& work) { note(ids[number], turn(ids[number], work)); });
  }
  return end_round();
}

void Rounds::note(ClassId id, Changes changes) {
  if (changes.count() >= too_many_to_list(index_.shape(id, slice_.goats))) {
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

std::optional<std::size_t> Rounds::unsteps_into(ClassId id) const {
  std::size_t sum = 0;
  for (const TigerUnstep& unstep : state_of(id).unsteps) {
    const Changes& changed = state_of(unstep.after).changed;
    if (changed.unlisted > 0) {
      return std::nullopt;
    }
    sum += changed.count();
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
