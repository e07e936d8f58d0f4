// The tigers' gains of rounds.hpp, a byte at a time, the best first. A goats' turn is a quiet draw
// until it is decided, and the scratch holds what its best exit is worth.
//
// A move adds one to the byte of a win, so each of those takes one round. No move changes the byte
// of a later win or of a draw, so its rounds go on until one changes nothing; and for a draw, the
// round in which a tigers' turn is reached is its countdown.

#include <algorithm>
#include <utility>

#include "io/errors.hpp"
#include "solver/sliding/rounds.hpp"

namespace bagh {
namespace {

/// Takes over each of `found` that is better for the tigers, and leaves 1 in its place and 0 in the
/// others'.
void take_gains(std::span<ValueByte> found, ValueByte* values) {
  ValueByte* const marks = found.data();
  for (std::size_t i = 0, size = found.size(); i < size; ++i) {
    const ValueByte now = std::min(marks[i], values[i]);
    marks[i] = now == std::exchange(values[i], now) ? 0 : 1;
  }
}

class TigerGains {
 public:
  explicit TigerGains(Rounds& rounds)
      : rounds_(rounds),
        problem_(rounds.problem()),
        undecided_(problem_.quiet_draw()),
        classes_(rounds.classes().count) {}

  void run() {
    rounds_.for_each_class([&](ClassId id, Workspace& work) { begin(id, work); });
    rounds_.end_round();
    for (ValueByte value = win_byte(Side::tigers, 1); value < undecided_; ++value) {
      if (!is_reached(value)) {
        continue;
      }
      const bool is_unchanged_by_moves = value >= newest_scale.later(Side::tigers);
      Round round{value};
      do {
        play(round);
        ++round.number;
      } while (is_unchanged_by_moves && rounds_.has_changed());
    }
  }

 private:
  struct Round {
    ValueByte value;
    int number = 1;  ///< Among those of its value.

    bool counts_down() const { return value >= newest_scale.first_draw(); }
  };

  struct ClassState {
    ValueCounts kills{};
    ValueCounts goats_exits{};
    CompulsoryKills compulsory;
    /// The tigers' turns that this round has reached, unless they are many.
    std::vector<std::uint32_t> reached;
    bool has_reached_many = false;
  };

  ClassState& state_of(ClassId id) { return classes_[id - rounds_.classes().first]; }

  bool is_reached(ValueByte value) const {
    return rounds_.has_changed() || std::ranges::any_of(classes_, [&](const ClassState& state) {
             return state.kills[value] > 0 || state.goats_exits[value] > 0;
           });
  }

  void play(Round round) {
    if (round.counts_down()) {
      if (round.number == countdown_limit) {
        throw MachineError({"kill-too-far", "{game} has kills that take over {moves:commas} moves"},
                           problem_.index.game().name(), countdown_limit - 1);
      }
      problem_.countdowns.make_room_for(round.number);
    }
    rounds_.for_each_class([&](ClassId id, Workspace& work) { reach_tigers(id, round, work); });
    rounds_.for_each_class([&](ClassId id, Workspace& work) { find_lost_goats(id, round, work); });
    rounds_.end_round();
  }

  /// Decides the goats' turns that are lost at once.
  void begin(ClassId id, Workspace& work) {
    constexpr ValueByte no_move = worst_byte(Side::goats);
    const std::span<ValueByte> goats = problem_.goats_turns[id];
    const std::span<ValueByte> exits = problem_.scratch[id];
    ClassState& state = state_of(id);
    state.compulsory = CompulsoryKills(problem_.index, id);
    state.kills = count_gains(problem_.tigers_turns[id]);
    std::ranges::copy(goats, exits.begin());
    std::ranges::transform(goats, goats.begin(), [undecided = undecided_](ValueByte v) {
      return std::max(v, undecided);
    });
    if (problem_.after_pile_step != nullptr) {
      state.goats_exits = count_gains(exits);
    }
    if (problem_.earlier_layer != nullptr) {
      fold_lost_goats(id, {no_move}, work);
      return;
    }
    const Shape& shape = rounds_.shape(id);
    for (const GoatBits trapped : GoatUnsteps(problem_.index, id).with_no_step(shape)) {
      if (const std::uint32_t offset = shape.offset_of(trapped); exits[offset] == no_move) {
        goats[offset] = no_move;
        rounds_.note(id, trapped);
      }
    }
  }

  /// Often there is none, which is far quicker to see.
  ValueCounts count_gains(std::span<const ValueByte> values) const {
    ValueByte least = undecided_;
    for (const ValueByte value : values) {
      least = std::min(least, value);
    }
    return least < undecided_ ? count_values(values) : ValueCounts();
  }

  void reach_tigers(ClassId id, Round round, Workspace& work) {
    ClassState& state = state_of(id);
    state.reached.clear();
    state.has_reached_many = false;
    const std::span<ValueByte> tigers = problem_.tigers_turns[id];
    const std::size_t unsteps = rounds_.unsteps_into(id);
    const bool folds = unsteps > tigers.size() / 4;  // As measured.
    if (round.number > 1 && folds) {
      const std::span marks(room_for(work.values, tigers.size() + kernel_slack), tigers.size());
      problem_.steps.tigers.apply(id, problem_.slice.goats, {.after_step = &problem_.goats_turns},
                                  marks.data(), work.fold_kernel);
      take_gains(marks, tigers.data());
      note_reached(id, round, marks, 1, work);
      return;
    }

    if (folds) {
      rounds_.fold_tigers_turns(id, tigers.data(), work);
    } else if (unsteps > 0) {
      unstep_tigers(id, round, work);
    }
    // In a value's first round, all that have it are new.
    if (round.number == 1 && (folds || state.kills[round.value] > 0)) {
      note_reached(id, round, tigers, round.value, work);
    }
  }

  void unstep_tigers(ClassId id, Round round, Workspace& work) {
    ClassState& state = state_of(id);
    const Shape shape = rounds_.shape(id);
    ValueByte* const tigers = problem_.tigers_turns[id].data();
    std::uint32_t* const reached = room_for(work.second_list, shape.size() + 1);
    std::size_t count = 0;
    rounds_.unstep_tigers(id, work, [&, tigers, reached, value = round.value](GoatBits goats) {
      if (!state.compulsory.forbid_steps(goats)) {
        const std::uint32_t offset = shape.offset_of(goats);
        reached[count] = offset;
        count += value < tigers[offset] ? 1 : 0;
        tigers[offset] = std::min(tigers[offset], value);
      }
    });
    if (round.counts_down()) {
      problem_.countdowns.of_class(id).set({reached, count}, round.number);
    }
    state.has_reached_many = count >= too_many_to_unstep(shape.size());
    if (!state.has_reached_many) {
      state.reached.assign(reached, reached + count);
    }
  }

  /// They are those at which `marks` has that value.
  void note_reached(ClassId id, Round round, std::span<const ValueByte> marks, ValueByte mark,
                    Workspace& work) {
    ClassState& state = state_of(id);
    const auto few = list_if_few(marks, mark, work);
    state.has_reached_many = !few;
    if (few) {
      state.reached.assign(few->begin(), few->end());
    }
    if (round.counts_down() && few) {
      problem_.countdowns.of_class(id).set(*few, round.number);
    } else if (round.counts_down()) {
      problem_.countdowns.of_class(id).set_all(marks, mark, round.number);
    }
  }

  void find_lost_goats(ClassId id, Round round, Workspace& work) {
    const ClassState& state = state_of(id);
    const std::size_t exits = round.number == 1 ? state.goats_exits[round.value] : 0;
    // In a draw, more of the steps must be tried before one is found to hold.
    const std::size_t effort =
        std::max(exits, state.reached.size()) * (round.counts_down() ? 5 : 1);
    if (state.has_reached_many || effort >= too_many_to_unstep(rounds_.shape(id).size())) {
      fold_lost_goats(id, round, work);
    } else if (!state.reached.empty() || exits > 0) {
      unstep_lost_goats(id, round, exits > 0);
    }
  }

  void unstep_lost_goats(ClassId id, Round round, bool has_exits) {
    const ValueByte value = round.value;
    const Shape shape = rounds_.shape(id);
    const ValueByte* const tigers = problem_.tigers_turns[id].data();
    ValueByte* const goats = problem_.goats_turns[id].data();
    const std::span<const ValueByte> exits = problem_.scratch[id];
    const GoatUnsteps steps(problem_.index, id);
    const auto loses = [&](GoatBits after) { return tigers[shape.offset_of(after)] <= value; };
    const auto is_open = [&](GoatBits before) {
      const std::uint32_t at = shape.offset_of(before);
      return goats[at] == undecided_ && exits[at] <= value;
    };
    // The test that fails most often goes first. Few steps lose the game, but most lose a goat.
    const auto decide_if_lost = [&](GoatBits before) {
      if (round.counts_down() ? is_open(before) && steps.all_of(before, loses)
                              : steps.all_of(before, loses) && is_open(before)) {
        goats[shape.offset_of(before)] = value;
        rounds_.note(id, before);
      }
    };
    for (const std::uint32_t offset : state_of(id).reached) {
      steps.for_each(shape.goats_at(offset), decide_if_lost);
    }
    if (has_exits) {
      for_each_equal(exits, value, [&](std::uint32_t offset) {
        decide_if_lost(shape.goats_at(offset));
        return true;
      });
    }
  }

  void fold_lost_goats(ClassId id, Round round, Workspace& work) {
    const std::span<ValueByte> best = rounds_.fold_goats_steps(id, work);
    ValueByte* const marks = best.data();
    ValueByte* const goats = problem_.goats_turns[id].data();
    const ValueByte* const exits = problem_.scratch[id].data();
    const ValueByte undecided = undecided_;
    for (std::size_t i = 0, size = best.size(); i < size; ++i) {
      const ValueByte old = goats[i];
      const ValueByte if_lost = old == undecided ? round.value : old;
      const ValueByte now = std::max(marks[i], exits[i]) == round.value ? if_lost : old;
      goats[i] = now;
      marks[i] = now == old ? 0 : 1;
    }
    rounds_.note_all(id, best, 1);
  }

  Rounds& rounds_;
  const SlidingProblem& problem_;
  ValueByte undecided_;
  std::vector<ClassState> classes_;
};

}  // namespace

void find_tiger_gains(Rounds& rounds) {
  TigerGains(rounds).run();
}

}  // namespace bagh
