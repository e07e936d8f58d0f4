// The tigers' wins of rounds.hpp, those in n moves in round n. A goats' turn is a draw until it is
// decided, and the scratch holds what its best exit is worth.

#include <algorithm>

#include "solver/retrograde/sliding/rounds.hpp"

namespace bagh {
namespace {

class TigerWins {
 public:
  explicit TigerWins(Rounds& rounds)
      : rounds_(rounds), problem_(rounds.problem()), classes_(rounds.classes().count) {}

  bool run() {
    rounds_.for_each_class([&](ClassId id, Workspace& work) { begin(id, work); });
    rounds_.end_round();
    bool is_layer_full = false;
    for (int moves = 1; moves <= most_moves(Side::tigers); ++moves) {
      if (const ValueByte value = win_byte(Side::tigers, moves); is_round_needed(value)) {
        rounds_.for_each_class(
            [&](ClassId id, Workspace& work) { find_won_tigers(id, value, work); });
        rounds_.for_each_class(
            [&](ClassId id, Workspace& work) { find_lost_goats(id, value, work); });
        rounds_.end_round();
        is_layer_full = fills_layer(value);
      }
    }
    return is_layer_full;
  }

 private:
  struct ClassState {
    ValueCounts kills{};
    ValueCounts goats_exits{};
    CompulsoryKills compulsory;
    bool may_have_won = false;  ///< Some tigers' turn, in this round.
  };

  ClassState& state_of(ClassId id) { return classes_[id - rounds_.classes().first]; }

  bool is_round_needed(ValueByte value) const {
    return rounds_.has_changed() || std::ranges::any_of(classes_, [&](const ClassState& state) {
             return state.kills[value] > 0 || state.goats_exits[value] > 0;
           });
  }

  /// Decides the goats' turns that are lost at once.
  void begin(ClassId id, Workspace& work) {
    constexpr ValueByte no_move = worst_byte(Side::goats);
    const std::span<ValueByte> goats = problem_.goats_turns[id];
    const std::span<ValueByte> exits = problem_.scratch[id];
    ClassState& state = state_of(id);
    state.compulsory = CompulsoryKills(problem_.index, id);
    state.kills = count_tiger_wins(problem_.tigers_turns[id]);
    std::ranges::copy(goats, exits.begin());
    std::ranges::transform(goats, goats.begin(),
                           [](ValueByte v) { return std::max(v, draw_byte); });
    if (problem_.after_pile_step != nullptr) {
      state.goats_exits = count_tiger_wins(exits);
    }
    if (problem_.earlier_layer != nullptr) {
      fold_lost_goats(id, no_move, work);
      return;
    }
    const Shape& shape = rounds_.shape(id);
    for (const GoatBits trapped : GoatSteps(problem_.index, id).with_no_step(shape)) {
      if (const std::uint32_t offset = shape.offset_of(trapped); exits[offset] == no_move) {
        goats[offset] = no_move;
        rounds_.note(id, trapped);
      }
    }
  }

  /// Often there is none, which is far quicker to see.
  static ValueCounts count_tiger_wins(std::span<const ValueByte> values) {
    ValueByte least = draw_byte;
    for (const ValueByte value : values) {
      least = std::min(least, value);
    }
    return least < draw_byte ? count_values(values) : ValueCounts();
  }

  void find_won_tigers(ClassId id, ValueByte value, Workspace& work) {
    ClassState& state = state_of(id);
    const Shape shape = rounds_.shape(id);
    if (rounds_.unsteps_into(id) > shape.size() / 4) {  // As measured.
      rounds_.fold_tigers_turns(id, problem_.tigers_turns[id].data(), work);
      state.may_have_won = true;
      return;
    }
    ValueByte* const tigers = problem_.tigers_turns[id].data();
    bool any = state.kills[value] > 0;
    rounds_.unstep_tigers(id, work, [&any, &state, &shape, tigers, value](GoatBits goats) {
      if (!state.compulsory.forbid_steps(goats)) {
        ValueByte& stored = tigers[shape.offset_of(goats)];
        any |= value < stored;
        stored = std::min(stored, value);
      }
    });
    state.may_have_won = any;
  }

  void find_lost_goats(ClassId id, ValueByte value, Workspace& work) {
    const ClassState& state = state_of(id);
    const auto won = state.may_have_won ? list_if_few(problem_.tigers_turns[id], value, work)
                                        : std::span<const std::uint32_t>();
    if (!won) {
      fold_lost_goats(id, value, work);
    } else if (!won->empty() || state.goats_exits[value] > 0) {
      unstep_lost_goats(id, value, *won);
    }
  }

  void unstep_lost_goats(ClassId id, ValueByte value, std::span<const std::uint32_t> won) {
    const Shape shape = rounds_.shape(id);
    const ValueByte* const tigers = problem_.tigers_turns[id].data();
    ValueByte* const goats = problem_.goats_turns[id].data();
    const std::span<const ValueByte> exits = problem_.scratch[id];
    const GoatSteps steps(problem_.index, id);
    const auto loses = [&](GoatBits after) { return tigers[shape.offset_of(after)] <= value; };
    const auto decide_if_lost = [&](GoatBits before) {
      if (steps.all_of(before, loses)) {
        if (const std::uint32_t at = shape.offset_of(before);
            goats[at] == draw_byte && exits[at] <= value) {
          goats[at] = value;
          rounds_.note(id, before);
        }
      }
    };
    for (const std::uint32_t offset : won) {
      steps.for_each(shape.goats_at(offset), decide_if_lost);
    }
    if (state_of(id).goats_exits[value] > 0) {
      for_each_equal(exits, value, [&](std::uint32_t offset) {
        decide_if_lost(shape.goats_at(offset));
        return true;
      });
    }
  }

  void fold_lost_goats(ClassId id, ValueByte value, Workspace& work) {
    const std::span<ValueByte> goats = problem_.goats_turns[id];
    const std::span<ValueByte> best = rounds_.fold_goats_steps(id, work);
    if (problem_.after_pile_step != nullptr) {
      std::ranges::transform(best, problem_.scratch[id], best.begin(),
                             [](ValueByte step, ValueByte exit) { return std::max(step, exit); });
    }
    std::ranges::transform(best, goats, goats.begin(), [value](ValueByte found, ValueByte old) {
      const ValueByte if_lost = old == draw_byte ? value : old;
      return found == value ? if_lost : old;
    });
    rounds_.note_all(id, goats, value);
  }

  Rounds& rounds_;
  const SlidingProblem& problem_;
  std::vector<ClassState> classes_;
};

}  // namespace

bool find_tiger_wins(Rounds& rounds) {
  return TigerWins(rounds).run();
}

}  // namespace bagh
