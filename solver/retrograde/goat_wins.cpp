// The goats' wins of rounds.hpp. Until a position's round has come, its byte is never better for
// the goats than its value; the scratch holds what the tigers' best kill is worth.

#include <algorithm>

#include "solver/retrograde/class_moves.hpp"
#include "solver/retrograde/rounds.hpp"

namespace bagh {
namespace {

/// The goats' turns that the steps of one class's tigers lead to.
class TigerSteps {
 public:
  TigerSteps(const Rounds& rounds, ClassId id) {
    const SlidingProblem& problem = rounds.problem();
    for (const ClassMove& way : class_moves(problem.index, id, Side::tigers)) {
      if (const ClassId after = way.after.id(); !way.move.is_kill()) {
        steps_.push_back(
            {way.move.to, way.after, &rounds.shape(after), problem.goats_turns[after].data()});
      }
    }
  }

  /// Keeps the turns from which every step loses at least as soon as `value`. It takes one step at
  /// a time and has no branch, so that the reads from memory overlap.
  std::span<PointSet> keep_lost(std::span<PointSet> turns, ValueByte value) const {
    for (const Step step : steps_) {
      const Shape shape = *step.shape;
      std::size_t count = 0;
      for (const PointSet goats : turns) {
        const std::uint32_t is_open = goats.contains(step.to) ? 0 : 1;
        const ValueByte next = step.values[is_open * shape.offset_of(step.after.bits_of(goats))];
        turns[count] = goats;
        count += (next >= value ? 1 : 0) | (1 - is_open);
      }
      turns = turns.first(count);
    }
    return turns;
  }

 private:
  struct Step {
    Point to;
    Frame after;
    const Shape* shape;
    const ValueByte* values;
  };

  std::vector<Step> steps_;
};

class GoatWins {
 public:
  explicit GoatWins(Rounds& rounds)
      : rounds_(rounds), problem_(rounds.problem()), classes_(rounds.classes().count) {}

  bool run() {
    rounds_.for_each_class([&](ClassId id, Workspace& work) { begin(id, work); });
    bool is_layer_full = false;
    for (int moves = 0; moves <= most_moves(Side::goats); ++moves) {
      if (const ValueByte value = win_byte(Side::goats, moves); is_round_needed(value)) {
        rounds_.for_each_class(
            [&](ClassId id, Workspace& work) { find_lost_tigers(id, value, work); });
        is_layer_full = fills_layer(value);
        if (!is_layer_full) {
          rounds_.for_each_class(
              [&](ClassId id, Workspace& work) { find_won_goats(id, value, work); });
        }
        rounds_.end_round();
      }
    }
    rounds_.for_each_class([&](ClassId id, Workspace&) {
      const std::span<ValueByte> tigers = problem_.tigers_turns[id];
      std::ranges::transform(tigers, problem_.scratch[id], tigers.begin(),
                             [](ValueByte value, ValueByte kill) {
                               return value > draw_byte ? value : std::min(kill, draw_byte);
                             });
    });
    return is_layer_full;
  }

 private:
  struct ClassState {
    ValueCounts kills{};
    ValueCounts goats_exits{};
    bool may_have_lost = false;  ///< Some tigers' turn, in this round.
  };

  ClassState& state_of(ClassId id) { return classes_[id - rounds_.classes().first]; }

  bool is_round_needed(ValueByte value) const {
    return value == worst_byte(Side::tigers) || rounds_.has_decided() ||
           std::ranges::any_of(classes_, [&](const ClassState& state) {
             return state.kills[value] > 0 ||
                    (!fills_layer(value) && state.goats_exits[before_move(Side::goats, value)] > 0);
           });
  }

  void begin(ClassId id, Workspace& work) {
    const Slice slice = problem_.slice;
    const std::span<ValueByte> kills = problem_.scratch[id];
    const std::span<ValueByte> goats = problem_.goats_turns[id];
    problem_.steps.tigers.apply(id, slice.goats, problem_.after_kill, kills.data(),
                                work.fold_kernel);
    if (rounds_.goats_have_exits()) {
      problem_.steps.off_piles.apply(id, slice.goats, {.after_pile = problem_.after_pile_step},
                                     goats.data(), work.fold_kernel);
      if (problem_.earlier_layer != nullptr) {
        problem_.earlier_layer->carry_over(slice, id, kills);
        problem_.earlier_layer->carry_over(slice.with_turn(Side::goats), id, goats);
      }
      state_of(id).goats_exits = count_values(goats);
    } else {
      std::ranges::fill(goats, draw_byte);
    }
    state_of(id).kills = count_values(kills);
  }

  void find_lost_tigers(ClassId id, ValueByte value, Workspace& work) {
    ClassState& state = state_of(id);
    const std::size_t tries = rounds_.unsteps_into(id) + state.kills[value];
    const Shape shape = rounds_.shape(id);
    if (value == worst_byte(Side::tigers) || tries > shape.size() / 12) {  // As measured.
      rounds_.fold_tigers_turns(id, work);
      state.may_have_lost = true;
      return;
    }
    // A compulsory kill has had its value since the first fold, whatever the steps would give.
    state.may_have_lost = state.kills[value] > 0;
    if (tries == 0) {
      return;
    }
    ValueByte* const tigers = problem_.tigers_turns[id].data();
    const std::span<const ValueByte> kills = problem_.scratch[id];
    PointSet* const turns = room_for(work.turns, tries + 1);
    std::size_t count = 0;
    rounds_.unstep_tigers(id, work, [&, turns, kills](GoatBits goats) {
      turns[count] = problem_.index.goats_of(id, goats);
      count += kills[shape.offset_of(goats)] > value ? 1 : 0;
    });
    if (state.kills[value] > 0) {
      for_each_equal(kills, value, [&](std::uint32_t at) {
        turns[count++] = problem_.index.goats_of(id, shape.goats_at(at));
        return true;
      });
    }
    const Frame frame = problem_.index.frame(id);
    for (const PointSet goats : TigerSteps(rounds_, id).keep_lost({turns, count}, value)) {
      ValueByte& stored = tigers[shape.offset_of(frame.bits_of(goats))];
      stored = std::max(stored, value);
      state.may_have_lost = true;
    }
  }

  void find_won_goats(ClassId id, ValueByte value, Workspace& work) {
    const ClassState& state = state_of(id);
    const ValueByte won = before_move(Side::goats, value);
    const std::span<ValueByte> goats = problem_.goats_turns[id];
    bool is_unlisted = state.goats_exits[won] > 0;
    const auto lost = state.may_have_lost ? list_if_few(problem_.tigers_turns[id], value, work)
                                          : std::span<const std::uint32_t>();
    if (!lost) {
      std::ranges::transform(rounds_.fold_goats_steps(id, work), goats, goats.begin(),
                             [won](ValueByte found, ValueByte old) {
                               return found == won ? std::max(won, old) : old;
                             });
      is_unlisted = true;
    } else if (!lost->empty()) {
      const std::span<const GoatBits> improved = unstep_goats(id, *lost, won, work);
      for (const GoatBits bits : is_unlisted ? improved.first(0) : improved) {
        rounds_.decide(id, bits);
      }
    }
    if (is_unlisted) {
      rounds_.decide_all(id, won);
    }
  }

  /// Returns the goats' turns that it improves.
  std::span<const GoatBits> unstep_goats(ClassId id, std::span<const std::uint32_t> lost,
                                         ValueByte won, Workspace& work) const {
    const Shape shape = rounds_.shape(id);
    const GoatSteps steps(problem_.index, id);
    ValueByte* const goats = problem_.goats_turns[id].data();
    GoatBits* const improved = room_for(work.second_list, shape.size() + 1);
    std::size_t count = 0;
    for (const std::uint32_t offset : lost) {
      steps.for_each(shape.goats_at(offset), [&](GoatBits before) {
        ValueByte& stored = goats[shape.offset_of(before)];
        improved[count] = before;
        count += stored < won ? 1 : 0;
        stored = std::max(stored, won);
      });
    }
    return {improved, count};
  }

  Rounds& rounds_;
  const SlidingProblem& problem_;
  std::vector<ClassState> classes_;
};

}  // namespace

bool find_goat_wins(Rounds& rounds) {
  return GoatWins(rounds).run();
}

}  // namespace bagh
