#include "solver/sliding/goats_turns.hpp"

#include <algorithm>
#include <cstring>

#include "solver/sliding/unmoves.hpp"

namespace bagh {
namespace {

constexpr std::size_t most_steps = max_points * max_points / 4;

/// One class's values, for un-steps from a few of its tigers' turns.
struct Unstepper {
  Shape shape;
  GoatUnsteps steps;
  const ValueByte* tigers;
  ValueByte* goats;
  const ValueByte* exits;

  std::vector<Change> raise(std::span<const Change> risen) const {
    std::vector<Change> rises;
    std::size_t count = 0;
    for (const Change next : risen) {
      Change* const list = room_for(rises, count + most_steps + 1);
      const ValueByte won = newest_scale.before_move(Side::goats, next.now);
      steps.for_each(next.goats, [&](GoatBits before) {
        ValueByte& stored = goats[shape.offset_of(before)];
        const ValueByte was = stored;
        stored = std::max(was, won);
        list[count] = {before, was, won};
        count += was < won ? 1 : 0;
      });
    }
    rises.resize(count);
    return rises;
  }

  /// Only a turn whose best step has fallen can have fallen itself. Such a turn is cleared until it
  /// is worked out again, so that it is listed once.
  std::vector<Change> lower(std::span<const Change> fallen, ValueByte horizon) const {
    std::vector<Change> turns;
    for (const Change next : fallen) {
      steps.for_each(next.goats, [&](GoatBits before) {
        __builtin_prefetch(&goats[shape.offset_of(before)], 1, 2);
        turns.push_back({before, next.was});
      });
    }
    Change* end = turns.data();
    for (const Change turn : turns) {
      ValueByte& stored = goats[shape.offset_of(turn.goats)];
      const std::uint32_t is_listed = stored == turn.was ? 1 : 0;
      stored = static_cast<ValueByte>(stored & (is_listed - 1));
      *end = turn;
      end += is_listed;
    }
    turns.resize(end - turns.data());
    for (Change& turn : turns) {
      const std::uint32_t at = shape.offset_of(turn.goats);
      ValueByte best = exits == nullptr ? worst_byte(Side::goats) : exits[at];
      steps.for_each_while(turn.goats, [&](GoatBits after) {
        best = std::max(best, tigers[shape.offset_of(after)]);
        return best < turn.was;
      });
      goats[at] = turn.now = best;
    }
    std::erase_if(turns, [&](Change turn) { return turn.now == turn.was || turn.now > horizon; });
    return turns;
  }
};

}  // namespace

void GoatsTurns::fold(ClassId id, ValueByte* best, Workspace& work) const {
  problem_.steps.lone_goats.apply(id, problem_.slice.goats, problem_.tigers_turns[id].data(), best,
                                  work.fold_kernel);
  if (exits_ != nullptr) {
    const std::span<const ValueByte> exits = (*exits_)[id];
    for (std::size_t i = 0; i < exits.size(); i += sizeof(ValueVector)) {
      const ValueVector exit = load_values(&exits[i]);
      const ValueVector step = load_values(best + i);
      store_values(exit > step ? exit : step, best + i);
    }
  }
}

void GoatsTurns::begin(ClassId id, Workspace& work) const {
  const std::span<const ValueByte> tigers = problem_.tigers_turns[id];
  const std::span<ValueByte> goats = problem_.goats_turns[id];
  const ValueByte quiet = problem_.quiet_draw();
  if (count_equal(tigers, quiet) < tigers.size() / 2) {
    fold(id, goats.data(), work);
  } else if (exits_ != nullptr) {
    std::ranges::transform((*exits_)[id], goats.begin(),
                           [quiet](ValueByte exit) { return std::max(exit, quiet); });
  } else {
    std::ranges::fill(goats, quiet);
  }
}

Changes GoatsTurns::refold(ClassId id, ValueByte horizon, Workspace& work) const {
  const Shape& shape = problem_.shape(id);
  ValueByte* const best = room_for(work.values, shape.size() + kernel_slack);
  fold(id, best, work);
  take_found(
      problem_.goats_turns[id], best,
      [](std::size_t, ValueVector, ValueVector found) { return found; },
      [horizon](ValueVector was, ValueVector now) {
        return (now > was) | ((now < was) & (now <= horizon));
      });
  return list_changes(shape, {best, shape.size()}, problem_.goats_turns[id].data());
}

Changes GoatsTurns::update(ClassId id, const Changes& tigers, ValueByte horizon,
                           Workspace& work) const {
  const Shape& shape = problem_.shape(id);
  if (tigers.count() == 0) {
    return {};
  }
  // After a fall, a dozen turns or so must try all their steps again.
  if (tigers.unlisted + tigers.rises.size() + 10 * tigers.falls.size() >= too_many_to_list(shape)) {
    return refold(id, horizon, work);
  }
  const Unstepper unstepper{shape, GoatUnsteps(problem_.index, id),
                            problem_.tigers_turns[id].data(), problem_.goats_turns[id].data(),
                            exits_ == nullptr ? nullptr : (*exits_)[id].data()};
  Changes changes{.rises = unstepper.raise(tigers.rises)};
  changes.falls = unstepper.lower(tigers.falls, horizon);
  return changes;
}

ValueByte GoatsTurns::least_draw(ClassId id) const {
  // Bytes go round, so this puts the tigers' wins above all else.
  ValueByte least = problem_.quiet_draw() - newest_scale.first_draw();
  for (const ValueByte value : problem_.goats_turns[id]) {
    least = std::min(least, static_cast<ValueByte>(value - newest_scale.first_draw()));
  }
  return least + newest_scale.first_draw();
}

Changes GoatsTurns::all_with(ClassId id, ValueByte value, Workspace& work) const {
  const std::span<const ValueByte> goats = problem_.goats_turns[id];
  if (std::memchr(goats.data(), value, goats.size()) == nullptr) {
    return {};
  }
  ValueByte* const was = room_for(work.values, goats.size() + kernel_slack);
  std::ranges::transform(goats, was, [value, quiet = problem_.quiet_draw()](ValueByte each) {
    return each == value ? quiet : ValueByte{0};
  });
  return list_changes(problem_.shape(id), {was, goats.size()}, goats.data());
}

}  // namespace bagh
