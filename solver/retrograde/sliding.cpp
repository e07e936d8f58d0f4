// Each winner's positions are found in rounds, the wins in n moves in round n: first the goats',
// and then the tigers'. One move back from a won position, the winner's turn is won at once, and
// the loser's is lost if all its other moves are too. What no round reaches is a draw.
//
// A kill, or a step off a pile, leaves these slices for good. So each position starts as what its
// best such *exit* is worth, and joins that distance's round unless something has outdone it. The
// wins of an earlier layer are taken as exits too.
//
// The goats' wins are spread thinly over many rounds, and are found by un-moves alone. Nearly all
// of the tigers' come in a few rounds, soon after a kill. In those a fold of the whole class is far
// quicker than an un-move from each position, so every class chooses anew in every round.
//
// A class reads the goats' turns that its neighbours decided in the round before, and writes only
// its own values. So the classes of a round need no locks, and their writes stay in the cache.

#include "solver/retrograde/sliding.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cstring>
#include <utility>
#include <vector>

#include "solver/retrograde/unmoves.hpp"

namespace bagh {
namespace {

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

std::bitset<256> values_among(std::span<const ValueByte> values) {
  std::array<bool, 256> seen{};
  for (const ValueByte value : values) {
    seen[value] = true;
  }
  std::bitset<256> among;
  for (std::size_t value = 0; value < seen.size(); ++value) {
    among[value] = seen[value];
  }
  return among;
}

class Retrograde {
 public:
  Retrograde(const SlidingProblem& problem, ClassLoop& loop)
      : problem_(problem),
        index_(problem.index),
        loop_(loop),
        range_(index_.classes(problem.slice)),
        goats_have_exits_(problem.after_pile_step != nullptr || problem.earlier_layer != nullptr),
        classes_(range_.count) {}

  bool run(const std::function<void(std::uint64_t)>& on_round) {
    bool is_layer_full = false;
    loop_.run(range_, [&](ClassId id, Workspace& work) { begin_goat_wins(id, work); });
    end_round();
    for (int moves = 0; moves <= most_moves(Side::goats); ++moves) {
      if (const ValueByte value = win_byte(Side::goats, moves); is_round_needed(value)) {
        loop_.run(range_, [&](ClassId id, Workspace& work) { find_goat_wins(id, value, work); });
        on_round(end_round());
        is_layer_full |= fills_layer(value);
      }
    }

    loop_.run(range_, [&](ClassId id, Workspace& work) { begin_tiger_wins(id, work); });
    end_round();
    for (int moves = 1; moves <= most_moves(Side::tigers); ++moves) {
      if (const ValueByte value = win_byte(Side::tigers, moves); is_round_needed(value)) {
        fold_tigers_turns();
        loop_.run(range_, [&](ClassId id, Workspace& work) { find_tiger_wins(id, value, work); });
        on_round(end_round());
        is_layer_full |= fills_layer(value);
      }
    }
    return is_layer_full;
  }

 private:
  /// The goats' turns of a class that one round decided.
  struct Decided {
    std::size_t count = 0;
    std::vector<PointSet> goats;  ///< Left empty if they are many.

    bool are_many() const { return count > goats.size(); }
  };
  struct ClassState {
    std::vector<TigerUnstep> unsteps;
    CompulsoryKills compulsory;
    // The rounds that an exit may start, with no un-step to tell.
    std::bitset<256> tigers_exits;
    std::bitset<256> goats_exits;  ///< By the value of the tigers' turns in that round.
    Decided decided;               ///< In the last round.
    Decided deciding;
  };

  // From how many positions on a fold costs less than their un-moves, as measured.
  static std::size_t many_tigers_turns(std::size_t size) { return 32 + size / 48; }
  static std::size_t many_goats_turns(std::size_t size) { return 32 + size / 20; }

  const Shape& shape_of(ClassId id) const { return index_.shape(id, problem_.slice.goats); }
  ClassState& state_of(ClassId id) { return classes_[id - range_.first]; }
  const ClassState& state_of(ClassId id) const { return classes_[id - range_.first]; }

  bool is_round_needed(ValueByte value) const {
    return std::ranges::any_of(classes_, [&](const ClassState& state) {
      return state.decided.count > 0 || state.tigers_exits[value] || state.goats_exits[value];
    });
  }

  std::uint64_t end_round() {
    std::uint64_t count = 0;
    for (ClassState& state : classes_) {
      state.decided = std::exchange(state.deciding, {});
      count += state.decided.count;
    }
    return count;
  }

  void decide(ClassId id, GoatBits goats) {
    Decided& deciding = state_of(id).deciding;
    deciding.goats.push_back(index_.goats_of(id, goats));
    ++deciding.count;
  }

  void decide_each(ClassId id, std::span<const ValueByte> values, ValueByte value) {
    const Shape shape = shape_of(id);
    for_each_equal(values, value, [&](std::uint32_t offset) {
      decide(id, shape.goats_at(offset));
      return true;
    });
  }

  /// Calls `visit(offset)` with each tigers' turn that leads to a goats' turn of the last round.
  template <typename Visit>
  void unstep_tigers(ClassId id, Workspace& work, const Visit& visit) const {
    const Shape shape = shape_of(id);
    const ClassState& state = state_of(id);
    work.list.resize(shape.size() + 1);
    std::uint32_t* const list = work.list.data();
    for (const TigerUnstep unstep : state.unsteps) {
      // Whether a position counts is as good as random. So instead of a branch, each is written to
      // a list whose length grows only if it does.
      std::size_t count = 0;
      for (const PointSet goats : state_of(unstep.after).decided.goats) {
        list[count] = goats.bits();
        count += goats.contains(unstep.vacated) ? 0 : 1;
      }
      if (!state.compulsory.empty()) {
        count = std::remove_if(
                    list, list + count,
                    [&](std::uint32_t goats) {
                      return state.compulsory.forbid_steps(unstep.before.bits_of(PointSet(goats)));
                    }) -
                list;
      }
      for (const std::uint32_t goats : std::span(list, count)) {
        visit(shape.offset_of(unstep.before.bits_of(PointSet(goats))));
      }
    }
  }

  /// The scratch counts the tigers' steps that are not yet known to lose.
  void begin_goat_wins(ClassId id, Workspace& work) {
    const Slice slice = problem_.slice;
    const std::span<ValueByte> tigers = problem_.tigers_turns[id];
    const std::span<ValueByte> goats = problem_.goats_turns[id];
    ClassState& state = state_of(id);
    state.unsteps = tiger_unsteps(index_, id);
    state.compulsory = CompulsoryKills(index_, id);
    count_tiger_steps(index_, id, slice.goats, problem_.scratch[id]);
    problem_.steps.tigers.apply(id, slice.goats, problem_.after_kill, tigers.data(),
                                work.fold_kernel);
    if (goats_have_exits_) {
      problem_.steps.off_piles.apply(id, slice.goats, {.after_pile = problem_.after_pile_step},
                                     goats.data(), work.fold_kernel);
    } else {
      std::ranges::fill(goats, draw_byte);
    }
    if (problem_.earlier_layer != nullptr) {
      problem_.earlier_layer->carry_over(slice, id, tigers);
      problem_.earlier_layer->carry_over(slice.with_turn(Side::goats), id, goats);
      decide_each(id, goats, win_byte(Side::goats, 0));
    }
    state.tigers_exits = values_among(tigers);
    if (goats_have_exits_) {
      // A goats' win is found in the round of the tigers' turn that it leads to.
      const std::bitset<256> exits = values_among(goats);
      for (std::size_t value = 0; value < UINT8_MAX; ++value) {
        state.goats_exits[value > draw_byte ? value + 1 : value] = exits[value];
      }
    }
  }

  void find_goat_wins(ClassId id, ValueByte value, Workspace& work) {
    const std::span<ValueByte> tigers = problem_.tigers_turns[id];
    std::uint8_t* const open_steps = problem_.scratch[id].data();
    const ClassState& state = state_of(id);
    bool any = state.tigers_exits[value];
    unstep_tigers(id, work, [&, values = tigers.data(), open_steps](std::uint32_t offset) {
      const bool is_last = --open_steps[offset] == 0;
      values[offset] = std::min(values[offset], is_last ? value : worst_byte(Side::tigers));
      any |= is_last;
    });
    if (fills_layer(value)) {
      return;
    }
    const std::size_t count = any ? unstep_won_goats(id, value, work) : 0;
    if (state.goats_exits[value]) {
      decide_each(id, problem_.goats_turns[id], before_move(Side::goats, value));
    } else {
      for (const GoatBits bits : std::span(work.list).first(count)) {
        decide(id, bits);
      }
    }
  }

  /// Lists the goats' turns that it improves, and returns how many.
  std::size_t unstep_won_goats(ClassId id, ValueByte value, Workspace& work) {
    ValueByte* const goats = problem_.goats_turns[id].data();
    const std::uint8_t* const open_steps = problem_.scratch[id].data();
    const Shape shape = shape_of(id);
    const GoatSteps steps(index_, id);
    const ValueByte earlier = before_move(Side::goats, value);
    GoatBits* const list = work.list.data();
    std::size_t count = 0;
    for_each_equal(problem_.tigers_turns[id], value, [&](std::uint32_t lost) {
      if (open_steps[lost] == 0) {  // Or else only its kills lose so far.
        steps.for_each(shape.goats_at(lost), [&](GoatBits before) {
          ValueByte& stored = goats[shape.offset_of(before)];
          list[count] = before;
          count += stored < earlier ? 1 : 0;
          stored = std::max(stored, earlier);
        });
      }
      return true;
    });
    return count;
  }

  /// From here on the scratch holds the best that the goats' exits or their wins give them, and a
  /// goats' turn is a draw until it is decided.
  void begin_tiger_wins(ClassId id, Workspace& work) {
    // A step that the goats' wins did not close holds at least the draw.
    const std::span<ValueByte> tigers = problem_.tigers_turns[id];
    const std::span<ValueByte> goats = problem_.goats_turns[id];
    const std::span<ValueByte> scratch = problem_.scratch[id];
    std::ranges::transform(tigers, scratch, tigers.begin(),
                           [](ValueByte value, std::uint8_t open_steps) {
                             return open_steps > 0 ? std::min(value, draw_byte) : value;
                           });
    constexpr ValueByte no_move = worst_byte(Side::goats);
    if (goats_have_exits_) {
      std::ranges::copy(goats, scratch.begin());
      std::ranges::transform(goats, goats.begin(),
                             [](ValueByte v) { return std::max(v, draw_byte); });
    } else {
      std::ranges::fill(scratch, no_move);
    }
    if (problem_.earlier_layer != nullptr) {
      fold_lost_goats(id, no_move, work);
      return;
    }
    const Shape& shape = shape_of(id);
    for (const GoatBits trapped : GoatSteps(index_, id).with_no_step(shape)) {
      if (const std::uint32_t offset = shape.offset_of(trapped); scratch[offset] == no_move) {
        goats[offset] = no_move;
        decide(id, trapped);
      }
    }
  }

  bool has_many_to_unstep(ClassId id) const {
    return std::ranges::any_of(state_of(id).unsteps, [&](const TigerUnstep& unstep) {
      return state_of(unstep.after).decided.are_many();
    });
  }

  /// It reads the goats' turns of other classes, so it is over before the round changes any.
  void fold_tigers_turns() {
    if (std::ranges::any_of(classes_, &Decided::are_many, &ClassState::decided)) {
      Successors successors = problem_.after_kill;
      successors.after_step = &problem_.goats_turns;
      loop_.run(range_, [&](ClassId id, Workspace& work) {
        if (has_many_to_unstep(id)) {
          problem_.steps.tigers.apply(id, problem_.slice.goats, successors,
                                      problem_.tigers_turns[id].data(), work.fold_kernel);
        }
      });
    }
  }

  void find_tiger_wins(ClassId id, ValueByte value, Workspace& work) {
    const std::span<ValueByte> tigers = problem_.tigers_turns[id];
    const ClassState& state = state_of(id);
    bool any = state.tigers_exits[value];
    if (has_many_to_unstep(id)) {
      any = true;
    } else {
      unstep_tigers(id, work, [&any, values = tigers.data(), value](std::uint32_t offset) {
        any |= value < values[offset];
        values[offset] = std::min(values[offset], value);
      });
    }
    work.list.resize(tigers.size() + 1);
    std::size_t count = 0;
    if (any && !for_each_equal(tigers, value, [&](std::uint32_t won) {
          work.list[count++] = won;
          return count < many_tigers_turns(tigers.size());
        })) {
      fold_lost_goats(id, value, work);
    } else if (count > 0 || state.goats_exits[value]) {
      unstep_lost_goats(id, value, std::span(work.list).first(count));
    }
  }

  void unstep_lost_goats(ClassId id, ValueByte value, std::span<const std::uint32_t> won) {
    const Shape shape = shape_of(id);
    const ValueByte* const tigers = problem_.tigers_turns[id].data();
    ValueByte* const goats = problem_.goats_turns[id].data();
    const std::span<const ValueByte> exits = problem_.scratch[id];
    const GoatSteps steps(index_, id);
    const auto loses = [&](GoatBits after) { return tigers[shape.offset_of(after)] <= value; };
    const auto decide_if_lost = [&](GoatBits before) {
      if (steps.all_of(before, loses)) {
        if (const std::uint32_t at = shape.offset_of(before);
            goats[at] == draw_byte && exits[at] <= value) {
          goats[at] = value;
          decide(id, before);
        }
      }
    };
    for (const std::uint32_t offset : won) {
      steps.for_each(shape.goats_at(offset), decide_if_lost);
    }
    if (state_of(id).goats_exits[value]) {
      for_each_equal(exits, value, [&](std::uint32_t offset) {
        decide_if_lost(shape.goats_at(offset));
        return true;
      });
    }
  }

  void fold_lost_goats(ClassId id, ValueByte value, Workspace& work) {
    const std::span<ValueByte> goats = problem_.goats_turns[id];
    work.values.resize(goats.size() + kernel_slack);
    const std::span<ValueByte> best(work.values.data(), goats.size());
    problem_.steps.lone_goats.apply(id, problem_.slice.goats, problem_.tigers_turns[id].data(),
                                    best.data(), work.fold_kernel);
    if (goats_have_exits_) {
      const auto better = [](ValueByte a, ValueByte b) { return std::max(a, b); };
      std::ranges::transform(best, problem_.scratch[id], best.begin(), better);
    }
    const auto settle = [value](ValueByte found, ValueByte old) {
      return found == value && old == draw_byte ? value : old;
    };
    std::ranges::transform(best, goats, goats.begin(), settle);
    if (const auto count = static_cast<std::size_t>(std::ranges::count(goats, value));
        count < many_goats_turns(goats.size())) {
      decide_each(id, goats, value);
    } else {
      state_of(id).deciding.count = count;
    }
  }

  const SlidingProblem& problem_;
  const Index& index_;
  ClassLoop& loop_;
  ClassRange range_;
  bool goats_have_exits_;
  std::vector<ClassState> classes_;
};

}  // namespace

bool solve_sliding(const SlidingProblem& problem, ClassLoop& loop,
                   const std::function<void(std::uint64_t)>& on_round) {
  return Retrograde(problem, loop).run(on_round);
}

}  // namespace bagh
