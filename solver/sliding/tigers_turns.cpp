#include "solver/sliding/tigers_turns.hpp"

#include <algorithm>
#include <utility>

#include "solver/steps/class_moves.hpp"

namespace bagh {
namespace {

/// A tigers' turn that may have become worse for them.
struct Suspect {
  PointSet goats;
  std::uint32_t offset;
  ValueByte had;
  ValueByte best;  ///< Of the moves that have been tried.
};

/// Keeps the turns whose every step is worse for the tigers than what they had. It takes one step
/// at a time and has no branch, so that the reads from memory overlap.
std::span<Suspect> keep_worse(const SlidingProblem& problem, ClassId id, std::span<Suspect> turns) {
  for (const ClassMove way : class_moves(problem.index, id, Side::tigers)) {
    if (way.move.is_kill()) {
      continue;
    }
    const Shape shape = problem.shape(way.after.id());
    const ValueByte* const values = problem.goats_turns[way.after.id()].data();
    std::size_t count = 0;
    for (Suspect turn : turns) {
      const std::uint32_t is_open = turn.goats.contains(way.move.to) ? 0 : 1;
      const std::uint32_t offset = is_open * shape.offset_of(way.after.bits_of(turn.goats));
      const ValueByte next = values[offset];
      turn.best = std::min(turn.best, static_cast<ValueByte>(next | (is_open - 1)));
      turns[count] = turn;
      count += turn.best > turn.had ? 1 : 0;
    }
    turns = turns.first(count);
  }
  return turns;
}

}  // namespace

Changes TigersTurns::fold(ClassId id, Workspace& work) const {
  const Shape& shape = problem_.shape(id);
  ValueByte* const tigers = problem_.tigers_turns[id].data();
  ValueByte* const steps = room_for(work.values, shape.size() + kernel_slack);
  problem_.steps.tigers.apply(id, problem_.slice.goats, {.after_step = &problem_.goats_turns},
                              steps, work.fold_kernel);
  // Where no value can rise, a turn's own value bounds it as well as its kill's.
  const ValueByte* const kills = kills_ == nullptr ? tigers : (*kills_)[id].data();
  const auto next = [kills, horizon = horizon_](std::size_t at, ValueVector was, ValueVector step) {
    const ValueVector kill = load_values(kills + at);
    const ValueVector best = step < kill ? step : kill;
    const ValueVector fallen = best < was ? best : was;
    const ValueVector won = best > newest_scale.last_draw() ? best : was;
    const ValueVector risen = won > was ? won : was;
    return best <= horizon ? fallen : risen;
  };
  take_found(problem_.tigers_turns[id], steps, next,
             [](ValueVector was, ValueVector now) { return was != now; });
  return list_changes(shape, {steps, shape.size()}, tigers);
}

Changes TigersTurns::update(ClassId id, Workspace& work) const {
  const std::optional<std::size_t> unsteps = rounds_.unsteps_into(id);
  if (unsteps == 0) {
    return {};
  }
  if (!unsteps || *unsteps > fold_cost(problem_.shape(id)) / 6) {
    return fold(id, work);
  }
  return {lower(id), raise(id)};
}

std::vector<Change> TigersTurns::lower(ClassId id) const {
  const Shape shape = problem_.shape(id);
  ValueByte* const tigers = problem_.tigers_turns[id].data();
  std::vector<Change> falls = rounds_.unstep(id, &Changes::falls);
  if (problem_.index.game().kills_compulsory()) {
    std::erase_if(falls, [kills = CompulsoryKills(problem_.index, id)](Change change) {
      return kills.forbid_steps(change.goats);
    });
  }
  // Each turn is a wait for memory, so they are all asked for first.
  std::vector<std::uint32_t> offsets(falls.size());
  std::ranges::transform(falls, offsets.begin(), [&](Change next) {
    const std::uint32_t offset = shape.offset_of(next.goats);
    __builtin_prefetch(tigers + offset, 1, 2);
    return offset;
  });
  Change* end = falls.data();
  for (const std::uint32_t* offset = offsets.data(); const Change next : falls) {
    ValueByte& stored = tigers[*offset++];
    const ValueByte was = stored;
    const ValueByte now = std::min(was, newest_scale.before_move(Side::tigers, next.now));
    stored = now;
    *end = {next.goats, was, now};
    end += now < was ? 1 : 0;
  }
  return {falls.data(), end};
}

// Only a turn whose best step has risen can have risen itself.
std::vector<Change> TigersTurns::raise(ClassId id) const {
  const std::vector<Change> risen = rounds_.unstep(id, &Changes::rises);
  if (risen.empty()) {
    return {};
  }
  const Shape shape = problem_.shape(id);
  ValueByte* const tigers = problem_.tigers_turns[id].data();
  const ValueByte* const kills = (*kills_)[id].data();
  std::vector<Suspect> suspects(risen.size());
  Suspect* end = suspects.data();
  for (const Change next : risen) {
    const std::uint32_t at = shape.offset_of(next.goats);
    const Suspect turn{PointSet(next.goats), at, tigers[at], kills[at]};
    *end = turn;
    end += (turn.had == next.was ? 1 : 0) & (turn.best > turn.had ? 1 : 0);
  }
  for (Suspect& turn : std::span(suspects.data(), end)) {
    turn.goats = problem_.index.goats_of(id, turn.goats.bits());
  }
  const Frame frame = problem_.index.frame(id);
  std::vector<Change> rises;
  for (const Suspect& turn : keep_worse(problem_, id, {suspects.data(), end})) {
    if (turn.best > std::max(tigers[turn.offset], newest_scale.last_draw())) {
      tigers[turn.offset] = turn.best;
      rises.push_back({frame.bits_of(turn.goats), turn.had, turn.best});
    }
  }
  return rises;
}

}  // namespace bagh
