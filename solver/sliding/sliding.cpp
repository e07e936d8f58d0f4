// A kill, or a step off a pile, leaves these slices for good. So every position starts from what
// its best such *exit* is worth, as if a tiger's step led to a draw with no more kills. A goats'
// turn is always kept at the best of its moves. The wins of an earlier layer are taken as exits
// too.
//
// The wins are found in sweeps, until nothing changes: the tigers' wins only ever fall, and the
// goats' rise. Most lines soon leave the slices, so a few sweeps settle nearly all, where rounds of
// one distance each would take a hundred.
//
// Each number of forced kills follows, the most first. These do go round by round, since the round
// in which a tigers' turn falls to its draw is its countdown.
//
// Where many of a class's values change at once, a fold of the whole class is far quicker than an
// un-move from each, so every class chooses anew in every round.

#include "solver/sliding/sliding.hpp"

#include <algorithm>
#include <optional>

#include "io/errors.hpp"
#include "solver/sliding/goats_turns.hpp"
#include "solver/sliding/rounds.hpp"
#include "solver/sliding/tigers_turns.hpp"

namespace bagh {
namespace {

class SlidingSolver {
 public:
  SlidingSolver(const SlidingProblem& problem, ClassLoop& loop, const OnRound& on_round)
      : problem_(problem),
        loop_(loop),
        classes_(problem.index.classes(problem.slice)),
        rounds_(problem, loop, on_round),
        exits_(problem.after_pile_step == nullptr ? std::nullopt
                                                  : std::optional(problem.allocate())),
        goats_(problem, exits_ ? &*exits_ : nullptr) {}

  void find_wins() {
    SliceValues kills = problem_.allocate();
    loop_.run(classes_, [&](ClassId id, Workspace& work) { begin(id, kills[id], work); });
    constexpr ValueByte horizon = newest_scale.later(Side::tigers);
    const TigersTurns tigers(problem_, rounds_, horizon, &kills);
    bool goes_on = rounds_.sweep([&](ClassId id, Workspace& work) {
      tigers.fold(id, work);
      return goats_.refold(id, horizon, work);
    });
    while (goes_on) {
      goes_on = rounds_.sweep([&](ClassId id, Workspace& work) {
        return goats_.update(id, tigers.update(id, work), horizon, work);
      });
    }
  }

  Countdowns find_forced_kills() {
    Countdowns countdowns(classes_, loop_, problem_.allocate);
    if (problem_.slice.layer > 0 || problem_.after_kill.kill_wins) {
      return countdowns;
    }
    countdowns.begin(problem_.tigers_turns, problem_.quiet_draw());
    std::vector<ValueByte> least(classes_.count);
    loop_.run(classes_,
              [&](ClassId id, Workspace&) { least[id - classes_.first] = goats_.least_draw(id); });
    for (ValueByte draw = std::ranges::min(least); draw < problem_.quiet_draw(); ++draw) {
      find_draws(draw, countdowns);
    }
    countdowns.drop_unused_digits();
    return countdowns;
  }

 private:
  void begin(ClassId id, std::span<ValueByte> kills, Workspace& work) {
    const int goats = problem_.slice.goats;
    const std::span<ValueByte> tigers = problem_.tigers_turns[id];
    problem_.steps.tigers.apply(id, goats, problem_.after_kill, kills.data(), work.fold_kernel);
    // No kill leads to the tigers' worst, as the goats have yet to move.
    const ValueByte quiet = problem_.quiet_draw();
    const ValueByte declined_from =
        problem_.index.game().kills_compulsory() ? worst_byte(Side::tigers) : quiet;
    std::ranges::transform(kills, tigers.begin(),
                           [=](ValueByte kill) { return kill < declined_from ? kill : quiet; });
    if (problem_.earlier_layer != nullptr) {
      carry_over(problem_.earlier_layer->read(id), tigers);
    }
    if (exits_) {
      problem_.steps.off_piles.apply(id, goats, {.after_pile = problem_.after_pile_step},
                                     (*exits_)[id].data(), work.fold_kernel);
    }
    goats_.begin(id, work);
  }

  void find_draws(ValueByte draw, Countdowns& countdowns) {
    const TigersTurns tigers(problem_, rounds_, draw, nullptr);
    std::vector<Changes> reached(classes_.count);
    bool goes_on =
        rounds_.play([&](ClassId id, Workspace& work) { return goats_.all_with(id, draw, work); });
    for (int moves = 2; goes_on; ++moves) {
      if (moves == countdown_limit) {
        throw MachineError({"kill-too-far", "{game} has kills that take over {moves:commas} moves"},
                           problem_.index.game().name(), countdown_limit - 1);
      }
      countdowns.make_room_for(moves);
      loop_.run(classes_, [&](ClassId id, Workspace& work) {
        const Changes& changes = reached[id - classes_.first] = tigers.update(id, work);
        if (changes.unlisted > 0) {
          countdowns.set_where(id, work.values.data(), moves);
        } else {
          countdowns.set(id, problem_.shape(id), changes.falls, moves);
        }
      });
      goes_on = rounds_.play([&](ClassId id, Workspace& work) {
        return goats_.update(id, reached[id - classes_.first], draw, work);
      });
    }
  }

  const SlidingProblem& problem_;
  ClassLoop& loop_;
  ClassRange classes_;
  Rounds rounds_;
  std::optional<SliceValues> exits_;
  GoatsTurns goats_;
};

}  // namespace

Countdowns solve_sliding(const SlidingProblem& problem, ClassLoop& loop, const OnRound& on_round) {
  SlidingSolver solver(problem, loop, on_round);
  solver.find_wins();
  return solver.find_forced_kills();
}

}  // namespace bagh
