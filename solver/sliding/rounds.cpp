#include "solver/sliding/rounds.hpp"

#include <algorithm>
#include <utility>

namespace bagh {

std::size_t count_equal(std::span<const ValueByte> values, ValueByte value) {
  // Sums that fit a byte vectorise several times better than wide ones.
  constexpr std::size_t run = 240;
  std::size_t count = 0;
  for (; values.size() >= run; values = values.subspan(run)) {
    std::uint8_t sum = 0;
    for (const ValueByte each : values.first<run>()) {
      sum = static_cast<std::uint8_t>(sum + (each == value ? 1 : 0));
    }
    count += sum;
  }
  return count + static_cast<std::size_t>(std::ranges::count(values, value));
}

std::optional<std::span<const std::uint32_t>> list_if_few(std::span<const ValueByte> values,
                                                          ValueByte value, Workspace& work) {
  const std::size_t many = too_many_to_unstep(values.size());
  std::uint32_t* const list = room_for(work.list, many);
  std::size_t count = 0;
  const bool are_few = for_each_equal(values, value, [&](std::uint32_t offset) {
    list[count++] = offset;
    return count < many;
  });
  return are_few ? std::optional(std::span<const std::uint32_t>(list, count)) : std::nullopt;
}

ValueCounts count_values(std::span<const ValueByte> values) {
  // Equal values follow one another, and with one table each count would wait for the last.
  std::array<ValueCounts, 4> tables{};
  for (std::size_t i = 0; i < values.size(); ++i) {
    ++tables[i % tables.size()][values[i]];
  }
  for (std::size_t value = 0; value < tables[0].size(); ++value) {
    tables[0][value] += tables[1][value] + tables[2][value] + tables[3][value];
  }
  return tables[0];
}

Rounds::Rounds(const SlidingProblem& problem, ClassLoop& loop, const OnRound& on_round)
    : problem_(problem),
      loop_(loop),
      on_round_(on_round),
      range_(problem.index.classes(problem.slice)),
      classes_(range_.count) {
  for_each_class(
      [&](ClassId id, Workspace&) { state_of(id).unsteps = tiger_unsteps(problem.index, id); });
  for (ClassId id = range_.first; id < range_.end(); ++id) {
    ClassState& state = state_of(id);
    while (std::ranges::any_of(state.unsteps, [&](const TigerUnstep& unstep) {
      return unstep.after < id && state_of(unstep.after).colour == state.colour;
    })) {
      colours_ = std::max(colours_, ++state.colour + 1);
    }
  }
}

void Rounds::sweep(const std::function<void(ClassId, Workspace&)>& work) {
  for (int colour = 0; colour < colours_; ++colour) {
    for_each_class([&](ClassId id, Workspace& workspace) {
      if (ClassState& state = state_of(id); state.colour == colour) {
        work(id, workspace);
        state.changed = std::exchange(state.changing, {});
      }
    });
  }
  count_changes();
}

void Rounds::note(ClassId id, GoatBits goats) {
  Changes& changing = state_of(id).changing;
  changing.goats.push_back(problem_.index.goats_of(id, goats));
  ++changing.count;
}

void Rounds::note_all(ClassId id, std::span<const ValueByte> marks, ValueByte value) {
  const std::size_t many = 32 + marks.size() / 32;  // As measured.
  if (const std::size_t count = count_equal(marks, value); count >= many) {
    state_of(id).changing.count = count;
  } else if (count > 0) {
    const Shape own = shape(id);
    for_each_equal(marks, value, [&](std::uint32_t offset) {
      note(id, own.goats_at(offset));
      return true;
    });
  }
}

void Rounds::end_round() {
  for (ClassState& state : classes_) {
    state.changed = std::exchange(state.changing, {});
  }
  count_changes();
}

void Rounds::count_changes() {
  std::uint64_t count = 0;
  for (const ClassState& state : classes_) {
    count += state.changed.count;
  }
  has_changed_ = count > 0;
  on_round_(count);
}

std::size_t Rounds::unsteps_into(ClassId id) const {
  std::size_t sum = 0;
  for (const TigerUnstep& unstep : state_of(id).unsteps) {
    const Changes& changed = state_of(unstep.after).changed;
    sum += changed.count > changed.goats.size() ? shape(id).size() + 1 : changed.count;
  }
  return sum;
}

void Rounds::fold_tigers_turns(ClassId id, ValueByte* values, Workspace& work) const {
  Successors successors = problem_.after_kill;
  successors.after_step = &problem_.goats_turns;
  problem_.steps.tigers.apply(id, problem_.slice.goats, successors, values, work.fold_kernel);
}

std::span<ValueByte> Rounds::fold_goats_steps(ClassId id, Workspace& work) const {
  const std::span<const ValueByte> tigers = problem_.tigers_turns[id];
  ValueByte* const best = room_for(work.values, tigers.size() + kernel_slack);
  problem_.steps.lone_goats.apply(id, problem_.slice.goats, tigers.data(), best, work.fold_kernel);
  return {best, tigers.size()};
}

}  // namespace bagh
