// The goats' wins of rounds.hpp, found by improving on what is known until nothing changes. No
// byte is ever better for the goats than its position's value, and the scratch holds what the
// tigers' best kill is worth.
//
// Where goats can step off piles, most wins are long but leave the slice within a few moves. So a
// few sweeps settle them, where rounds of one distance each would take a hundred.

#include <algorithm>
#include <utility>

#include "solver/sliding/rounds.hpp"
#include "solver/steps/class_moves.hpp"

namespace bagh {
namespace {

/// Every byte above it is a win for the goats.
constexpr ValueByte not_won = newest_scale.last_draw();

/// A tigers' turn that may have become worse for them.
struct Suspect {
  PointSet goats;
  std::uint32_t offset;
  ValueByte had;
  ValueByte best;  ///< Of the moves that have been tried.
};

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

  /// Keeps the turns whose every step is worse for the tigers than what they had. It takes one step
  /// at a time and has no branch, so that the reads from memory overlap.
  std::span<Suspect> keep_worse(std::span<Suspect> turns) const {
    for (const Step step : steps_) {
      const Shape shape = *step.shape;
      std::size_t count = 0;
      for (Suspect turn : turns) {
        const std::uint32_t is_open = turn.goats.contains(step.to) ? 0 : 1;
        const std::uint32_t offset = is_open * shape.offset_of(step.after.bits_of(turn.goats));
        const ValueByte next = step.values[offset];
        turn.best = std::min(turn.best, static_cast<ValueByte>(next | (is_open - 1)));
        turns[count] = turn;
        count += turn.best > turn.had ? 1 : 0;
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

/// Takes over each of `found` that is a better win for the goats, and leaves 1 in its place and 0
/// in the others'. Returns how many there were.
std::size_t take_better(std::span<ValueByte> found, ValueByte* values) {
  ValueByte* const marks = found.data();
  for (std::size_t i = 0, size = found.size(); i < size; ++i) {
    const ValueByte value = marks[i];
    const ValueByte old = values[i];
    const bool is_better = value > std::max(old, not_won);
    values[i] = is_better ? value : old;
    marks[i] = is_better ? 1 : 0;
  }
  return count_equal(found, 1);
}

class GoatWins {
 public:
  explicit GoatWins(Rounds& rounds) : rounds_(rounds), problem_(rounds.problem()) {}

  void run() {
    rounds_.for_each_class([&](ClassId id, Workspace& work) { begin(id, work); });
    for (bool is_first = true; is_first || rounds_.has_changed(); is_first = false) {
      rounds_.sweep([&](ClassId id, Workspace& work) { improve(id, is_first, work); });
    }
    rounds_.for_each_class([&](ClassId id, Workspace&) {
      const std::span<ValueByte> tigers = problem_.tigers_turns[id];
      std::ranges::transform(tigers, problem_.scratch[id], tigers.begin(),
                             [quiet = problem_.quiet_draw()](ValueByte value, ValueByte kill) {
                               return value > not_won ? value : std::min(kill, quiet);
                             });
    });
  }

 private:
  void begin(ClassId id, Workspace& work) const {
    const Slice slice = problem_.slice;
    const std::span<ValueByte> kills = problem_.scratch[id];
    const std::span<ValueByte> tigers = problem_.tigers_turns[id];
    problem_.steps.tigers.apply(id, slice.goats, problem_.after_kill, kills.data(),
                                work.fold_kernel);
    problem_.steps.off_piles.apply(id, slice.goats, {.after_pile = problem_.after_pile_step},
                                   problem_.goats_turns[id].data(), work.fold_kernel);
    std::ranges::fill(tigers, not_won);
    if (problem_.earlier_layer != nullptr) {
      problem_.earlier_layer->carry_over(id, tigers);
      std::ranges::transform(tigers, kills, kills.begin(), [](ValueByte carried, ValueByte kill) {
        return carried == not_won ? kill : carried;
      });
    }
  }

  // From how many positions on a fold costs less than their un-moves is as measured.
  void improve(ClassId id, bool is_first, Workspace& work) {
    const std::span<ValueByte> tigers = problem_.tigers_turns[id];
    const std::size_t many = too_many_to_unstep(tigers.size());
    std::size_t count = 0;
    if (const std::size_t unsteps = rounds_.unsteps_into(id);
        is_first || unsteps > tigers.size() / 16) {
      const std::span found(room_for(work.values, tigers.size() + kernel_slack), tigers.size());
      rounds_.fold_tigers_turns(id, found.data(), work);
      if (count = take_better(found, tigers.data()); count < many) {
        list_if_few(found, 1, work);
      }
    } else if (unsteps > 0) {
      count = unstep_tigers(id, unsteps, work);
    }

    // What an earlier layer has found is new to the goats' turns too.
    if (count >= many || (is_first && problem_.earlier_layer != nullptr)) {
      const std::span<ValueByte> found = rounds_.fold_goats_steps(id, work);
      take_better(found, problem_.goats_turns[id].data());
      rounds_.note_all(id, found, 1);
    } else if (count > 0) {
      unstep_goats(id, std::span(work.list).first(count), work);
    }
  }

  /// Lists the offsets of the tigers' turns that it changes, and returns how many.
  std::size_t unstep_tigers(ClassId id, std::size_t unsteps, Workspace& work) const {
    const Shape shape = rounds_.shape(id);
    ValueByte* const tigers = problem_.tigers_turns[id].data();
    const ValueByte* const kills = problem_.scratch[id].data();
    const CompulsoryKills compulsory(problem_.index, id);
    std::vector<Suspect> suspects(unsteps + 1);
    std::size_t count = 0;
    rounds_.unstep_tigers(id, work, [&, list = suspects.data()](GoatBits goats) {
      const std::uint32_t at = shape.offset_of(goats);
      const Suspect suspect{problem_.index.goats_of(id, goats), at, tigers[at], kills[at]};
      list[count] = suspect;
      count += suspect.best > suspect.had && !compulsory.forbid_steps(goats) ? 1 : 0;
    });
    std::size_t changed = 0;
    for (const Suspect& turn : TigerSteps(rounds_, id).keep_worse({suspects.data(), count})) {
      work.list[changed] = turn.offset;
      changed += std::exchange(tigers[turn.offset], turn.best) < turn.best ? 1 : 0;
    }
    return changed;
  }

  void unstep_goats(ClassId id, std::span<const std::uint32_t> changed, Workspace& work) {
    const Shape shape = rounds_.shape(id);
    const GoatUnsteps steps(problem_.index, id);
    const ValueByte* const tigers = problem_.tigers_turns[id].data();
    ValueByte* const goats = problem_.goats_turns[id].data();
    constexpr std::size_t most_steps = max_points * max_points / 4;
    std::size_t count = 0;
    for (const std::uint32_t offset : changed) {
      GoatBits* const improved = room_for(work.second_list, count + most_steps + 1);
      const ValueByte won = newest_scale.before_move(Side::goats, tigers[offset]);
      steps.for_each(shape.goats_at(offset), [&](GoatBits before) {
        ValueByte& stored = goats[shape.offset_of(before)];
        improved[count] = before;
        count += stored < won ? 1 : 0;
        stored = std::max(stored, won);
      });
    }
    for (const GoatBits bits : std::span(work.second_list).first(count)) {
      rounds_.note(id, bits);
    }
  }

  Rounds& rounds_;
  const SlidingProblem& problem_;
};

}  // namespace

void find_goat_wins(Rounds& rounds) {
  GoatWins(rounds).run();
}

}  // namespace bagh
