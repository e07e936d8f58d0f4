// Each winner's positions are found in rounds, the wins in n moves in round n: first the goats',
// and then the tigers'. One move back from a won position, the winner's turn is won at once, and
// the loser's is lost if all its other moves are too. What no round reaches is a draw.
//
// The goats' wins are spread thinly over many rounds, and are found by un-moves alone. Nearly all
// of the tigers' come in a few rounds, soon after a kill. In those a fold of the whole class is far
// quicker than an un-move from each position, so every class chooses anew in every round.
//
// A class reads the goats' turns that its neighbours decided in the round before, and writes only
// its own values. So the classes of a round need no locks, and their writes stay in the cache.

#include "solver/retrograde/sliding.hpp"

#include <algorithm>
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

class Retrograde {
 public:
  Retrograde(const SlidingProblem& problem, ClassLoop& loop)
      : problem_(problem),
        index_(problem.index),
        loop_(loop),
        size_(index_.class_size(problem.goats)),
        classes_(index_.classes()) {}

  void run(const std::function<void(std::uint64_t)>& on_round) {
    loop_.run([&](ClassId id, Workspace& work) { begin_goat_wins(id, work); });
    for (int moves = 0; moves <= max_winning_moves; ++moves) {
      if (const ValueByte value = win_byte(Side::goats, moves); is_round_needed(value)) {
        loop_.run([&](ClassId id, Workspace& work) { find_goat_wins(id, value, work); });
        on_round(end_round());
      }
    }

    loop_.run([&](ClassId id, Workspace&) { begin_tiger_wins(id); });
    end_round();
    for (int moves = 1; moves <= max_winning_moves + 1; ++moves) {
      if (const ValueByte value = win_byte(Side::tigers, moves); is_round_needed(value)) {
        fold_tigers_turns();
        loop_.run([&](ClassId id, Workspace& work) { find_tiger_wins(id, value, work); });
        on_round(end_round());
      }
    }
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
    std::bitset<256> kill_values;  ///< Rounds that a kill may start, with no un-step to tell.
    Decided decided;               ///< In the last round.
    Decided deciding;
  };

  // From how many positions on a fold costs less than their un-moves, as measured.
  std::size_t many_tigers_turns() const { return 32 + size_ / 48; }
  std::size_t many_goats_turns() const { return 32 + size_ / 20; }

  const Shape& shape_of(ClassId id) const { return index_.shape(id, problem_.goats); }

  bool is_round_needed(ValueByte value) const {
    return std::ranges::any_of(classes_, [&](const ClassState& state) {
      return state.decided.count > 0 || state.kill_values[value];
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

  void decide(ClassId id, GoatBits goats, ValueByte& stored, ValueByte value) {
    stored = value;
    Decided& deciding = classes_[id].deciding;
    deciding.goats.push_back(index_.goats_of(id, goats));
    ++deciding.count;
  }

  /// Calls `visit(offset)` with each tigers' turn that leads to a goats' turn of the last round.
  template <typename Visit>
  void unstep_tigers(ClassId id, Workspace& work, const Visit& visit) const {
    const Shape shape = shape_of(id);
    work.list.resize(size_ + 1);
    std::uint32_t* const list = work.list.data();
    for (const TigerUnstep unstep : classes_[id].unsteps) {
      // Whether a position counts is as good as random. So instead of a branch, each is written to
      // a list whose length grows only if it does.
      std::size_t count = 0;
      for (const PointSet goats : classes_[unstep.after].decided.goats) {
        list[count] = goats.bits();
        count += goats.contains(unstep.vacated) ? 0 : 1;
      }
      for (const std::uint32_t goats : std::span(list, count)) {
        visit(shape.offset_of(unstep.before.bits_of(PointSet(goats))));
      }
    }
  }

  /// The tigers' turns start as what their best kill is worth, and the scratch counts their steps.
  void begin_goat_wins(ClassId id, Workspace& work) {
    problem_.tiger_step.apply(id, problem_.goats, {nullptr, problem_.after_kill},
                              problem_.tigers_turns[id].data(), work.fold_kernel);
    ClassState& state = classes_[id];
    state.unsteps = tiger_unsteps(index_, id);
    std::array<bool, 256> seen{};
    for (const ValueByte value : problem_.tigers_turns[id]) {
      seen[value] = true;
    }
    for (std::size_t value = 0; value < seen.size(); ++value) {
      state.kill_values[value] = seen[value];
    }
    std::ranges::fill(problem_.goats_turns[id], draw_byte);
    count_tiger_steps(index_, id, problem_.goats, problem_.scratch[id]);
  }

  void find_goat_wins(ClassId id, ValueByte value, Workspace& work) {
    ValueByte* const tigers = problem_.tigers_turns[id].data();
    ValueByte* const goats = problem_.goats_turns[id].data();
    std::uint8_t* const open_steps = problem_.scratch[id].data();
    bool any = classes_[id].kill_values[value];
    unstep_tigers(id, work, [&, tigers, open_steps](std::uint32_t offset) {
      const bool is_last = --open_steps[offset] == 0;
      tigers[offset] = std::min(tigers[offset], is_last ? value : worst_byte(Side::tigers));
      any |= is_last;
    });
    if (!any) {
      return;
    }

    const Shape shape = shape_of(id);
    const GoatSteps steps(index_, id);
    const ValueByte earlier = before_move(Side::goats, value);
    GoatBits* const list = work.list.data();
    std::size_t count = 0;
    for_each_equal({tigers, size_}, value, [&](std::uint32_t lost) {
      if (open_steps[lost] == 0) {  // Or else only its kills lose so far.
        steps.for_each(shape.goats_at(lost), [&](GoatBits before) {
          ValueByte& stored = goats[shape.offset_of(before)];
          list[count] = before;
          count += stored == draw_byte ? 1 : 0;
          stored = std::max(stored, earlier);
        });
      }
      return true;
    });
    for (const GoatBits bits : std::span(list, count)) {
      decide(id, bits, goats[shape.offset_of(bits)], earlier);
    }
  }

  void begin_tiger_wins(ClassId id) {
    // A step that the goats' wins did not close holds at least the draw.
    const std::span<ValueByte> tigers = problem_.tigers_turns[id];
    std::ranges::transform(tigers, problem_.scratch[id], tigers.begin(),
                           [](ValueByte value, std::uint8_t open_steps) {
                             return open_steps > 0 ? std::min(value, draw_byte) : value;
                           });
    const Shape& shape = shape_of(id);
    for (const GoatBits trapped : GoatSteps(index_, id).with_no_step(shape)) {
      decide(id, trapped, problem_.goats_turns[id][shape.offset_of(trapped)],
             win_byte(Side::tigers, 0));
    }
  }

  bool has_many_to_unstep(ClassId id) const {
    return std::ranges::any_of(classes_[id].unsteps, [&](const TigerUnstep& unstep) {
      return classes_[unstep.after].decided.are_many();
    });
  }

  /// It reads the goats' turns of other classes, so it is over before the round changes any.
  void fold_tigers_turns() {
    if (std::ranges::any_of(classes_, &Decided::are_many, &ClassState::decided)) {
      loop_.run([&](ClassId id, Workspace& work) {
        if (has_many_to_unstep(id)) {
          problem_.tiger_step.apply(id, problem_.goats,
                                    {&problem_.goats_turns, problem_.after_kill},
                                    problem_.tigers_turns[id].data(), work.fold_kernel);
        }
      });
    }
  }

  void find_tiger_wins(ClassId id, ValueByte value, Workspace& work) {
    ValueByte* const tigers = problem_.tigers_turns[id].data();
    bool any = classes_[id].kill_values[value];
    if (has_many_to_unstep(id)) {
      any = true;
    } else {
      unstep_tigers(id, work, [&any, tigers, value](std::uint32_t offset) {
        any |= value < tigers[offset];
        tigers[offset] = std::min(tigers[offset], value);
      });
    }
    if (!any) {
      return;
    }
    work.list.resize(size_ + 1);
    std::size_t count = 0;
    if (for_each_equal({tigers, size_}, value, [&](std::uint32_t won) {
          work.list[count++] = won;
          return count < many_tigers_turns();
        })) {
      unstep_lost_goats(id, value, std::span(work.list).first(count));
    } else {
      fold_lost_goats(id, value, work);
    }
  }

  void unstep_lost_goats(ClassId id, ValueByte value, std::span<const std::uint32_t> won) {
    if (won.empty()) {
      return;
    }
    const Shape shape = shape_of(id);
    const ValueByte* const tigers = problem_.tigers_turns[id].data();
    ValueByte* const goats = problem_.goats_turns[id].data();
    const GoatSteps steps(index_, id);
    const auto loses = [&](GoatBits after) { return tigers[shape.offset_of(after)] <= value; };
    for (const std::uint32_t offset : won) {
      steps.for_each(shape.goats_at(offset), [&](GoatBits before) {
        if (steps.all_of(before, loses)) {
          if (ValueByte& stored = goats[shape.offset_of(before)]; stored == draw_byte) {
            decide(id, before, stored, value);
          }
        }
      });
    }
  }

  void fold_lost_goats(ClassId id, ValueByte value, Workspace& work) {
    work.values.resize(size_ + kernel_slack);
    const std::span<const ValueByte> best(work.values.data(), size_);
    problem_.goat_step.apply(id, problem_.goats, problem_.tigers_turns[id].data(),
                             work.values.data(), work.fold_kernel);
    const std::span<ValueByte> goats = problem_.goats_turns[id];
    const auto count = static_cast<std::size_t>(std::ranges::count(best, value));
    if (count < many_goats_turns()) {
      const Shape& shape = shape_of(id);
      for_each_equal(best, value, [&](std::uint32_t lost) {
        decide(id, shape.goats_at(lost), goats[lost], value);
        return true;
      });
    } else {
      std::ranges::transform(best, goats, goats.begin(), [value](ValueByte found, ValueByte old) {
        return found == value ? value : old;
      });
      classes_[id].deciding.count = count;
    }
  }

  const SlidingProblem& problem_;
  const Index& index_;
  ClassLoop& loop_;
  std::size_t size_;
  std::vector<ClassState> classes_;
};

}  // namespace

void solve_sliding(const SlidingProblem& problem, ClassLoop& loop,
                   const std::function<void(std::uint64_t)>& on_round) {
  Retrograde(problem, loop).run(on_round);
}

}  // namespace bagh
