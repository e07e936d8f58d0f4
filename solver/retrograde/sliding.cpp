// Each winner's positions are found in rounds, the wins in n moves in round n. One move back from
// a won position, the winner's turn is won at once; the loser's is lost when a count of its moves
// that are still open reaches zero. What no round reaches is a draw.
//
// A class reads the goats' turns that its neighbours decided in the round before, and writes only
// its own values. So the classes of a round need no locks, and their writes stay in the cache.

#include "solver/retrograde/sliding.hpp"

#include <algorithm>
#include <bitset>
#include <cstring>
#include <utility>
#include <vector>

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

#include "solver/retrograde/unmoves.hpp"

namespace bagh {
namespace {

class Retrograde {
 public:
  Retrograde(const Index& index, int goats, const SlidingSlices& slices)
      : index_(index),
        goats_(goats),
        tigers_turns_(slices.tigers),
        goats_turns_(slices.goats),
        open_moves_(slices.scratch),
        classes_(index.classes()),
        lists_(std::size_t{index.class_size(goats)} + 1) {}

  void run(const std::function<void(std::uint64_t)>& on_round) {
    for_each_class([&](ClassId id) { begin_goat_wins(id); });
    run_rounds<Side::goats>(0, on_round);
    for_each_class([&](ClassId id) { begin_tiger_wins(id); });
    run_rounds<Side::tigers>(1, on_round);
  }

 private:
  struct ClassState {
    std::vector<TigerUnstep> unsteps;
    std::bitset<256> kill_values;   ///< Rounds that a kill may start, with no un-step to tell.
    std::vector<PointSet> decided;  ///< The goats' turns of the last round.
    std::vector<PointSet> deciding;
  };

  template <typename Work>
  void for_each_class(const Work& work) {
    tbb::parallel_for(ClassId{0}, index_.classes(), work);
  }

  void begin_goat_wins(ClassId id) {
    ClassState& state = classes_[id];
    state.unsteps = tiger_unsteps(index_, id);
    std::array<bool, 256> seen{};
    for (const ValueByte value : tigers_turns_[id]) {
      seen[value] = true;
    }
    for (std::size_t value = 0; value < seen.size(); ++value) {
      state.kill_values[value] = seen[value];
    }
    std::ranges::fill(goats_turns_[id], draw_byte);
    count_tiger_steps(id);
  }

  /// A tiger's step needs one empty point, so the steps of the two halves simply add up.
  void count_tiger_steps(ClassId id) {
    const PointSet tigers = index_.tigers(id);
    std::vector<GoatBits> targets;
    for (const Point from : tigers) {
      for (const Point to : index_.game().board().steps(from) - tigers) {
        targets.push_back(index_.frame(id).bits_of(PointSet::of(to)));
      }
    }
    const auto blocked = [&](GoatBits goats) {
      return static_cast<std::uint8_t>(
          std::ranges::count_if(targets, [&](GoatBits to) { return (goats & to) != 0; }));
    };
    const Shape& shape = index_.shape(id, goats_);
    auto open = open_moves_[id].begin();
    for (const Matrix& matrix : shape.matrices()) {
      std::vector<std::uint8_t> by_column;
      for (const GoatBits column : shape.column_masks(matrix)) {
        by_column.push_back(blocked(column << shape.row_points()));
      }
      for (const GoatBits row : shape.row_masks(matrix)) {
        const auto most = static_cast<std::uint8_t>(targets.size() - blocked(row));
        open = std::ranges::transform(by_column, open, [most](std::uint8_t fewer) {
                 return static_cast<std::uint8_t>(most - fewer);
               }).out;
      }
    }
  }

  void begin_tiger_wins(ClassId id) {
    ValueByte* const tigers = tigers_turns_[id].data();
    ValueByte* const goats = goats_turns_[id].data();
    std::uint8_t* const open = open_moves_[id].data();
    std::vector<PointSet>& decided = classes_[id].decided;
    decided.clear();
    const GoatSteps steps(index_, id);
    index_.shape(id, goats_).for_each([&](std::uint32_t offset, GoatBits bits) {
      // A step that the goats' wins did not close holds at least the draw.
      tigers[offset] = std::min(tigers[offset], open[offset] > 0 ? draw_byte : tigers[offset]);
      open[offset] = static_cast<std::uint8_t>(steps.count(bits));
      if (open[offset] == 0) {
        goats[offset] = win_byte(Side::tigers, 0);
        decided.push_back(index_.goats_of(id, bits));
      }
    });
  }

  template <Side winner>
  void run_rounds(int first_round, const std::function<void(std::uint64_t)>& on_round) {
    const int last_round = max_winning_moves + (winner == Side::tigers ? 1 : 0);
    for (int round = first_round; round <= last_round; ++round) {
      const ValueByte value = win_byte(winner, round);
      if (std::ranges::all_of(classes_, [&](const ClassState& state) {
            return state.decided.empty() && !state.kill_values[value];
          })) {
        continue;
      }
      for_each_class([&](ClassId id) {
        if (unstep_tigers<winner>(id, value) || classes_[id].kill_values[value]) {
          unstep_goats<winner>(id, value);
        }
      });
      std::uint64_t count = 0;
      for (ClassState& state : classes_) {
        state.decided = std::exchange(state.deciding, {});
        count += state.decided.size();
      }
      on_round(count);
    }
  }

  // In the two loops below, whether a position counts is as good as random. So instead of a branch,
  // each is written to a list whose length grows only if it does.

  /// Whether any of the tigers' turns may have got this value.
  template <Side winner>
  bool unstep_tigers(ClassId id, ValueByte value) {
    const Shape shape = index_.shape(id, goats_);
    ValueByte* const tigers = tigers_turns_[id].data();
    std::uint8_t* const open = open_moves_[id].data();
    std::uint32_t* const list = lists_.local().data();
    bool changed = false;
    for (const TigerUnstep unstep : classes_[id].unsteps) {
      std::size_t count = 0;
      for (const PointSet goats : classes_[unstep.after].decided) {
        list[count] = goats.bits();
        count += goats.contains(unstep.vacated) ? 0 : 1;
      }
      for (const std::uint32_t goats : std::span(list, count)) {
        const std::uint32_t offset = shape.offset_of(unstep.before.bits_of(PointSet(goats)));
        const bool reached = winner == Side::tigers || --open[offset] == 0;
        const ValueByte old = tigers[offset];
        const ValueByte best = std::min(old, reached ? value : old);
        tigers[offset] = best;
        changed |= best != old;
      }
    }
    return changed;
  }

  template <Side winner>
  void unstep_goats(ClassId id, ValueByte value) {
    const Shape shape = index_.shape(id, goats_);
    const std::span<const ValueByte> tigers = tigers_turns_[id];
    ValueByte* const goats = goats_turns_[id].data();
    std::uint8_t* const open = open_moves_[id].data();
    GoatBits* const list = lists_.local().data();
    std::size_t count = 0;
    const ValueByte earlier = before_move(Side::goats, value);
    const GoatSteps steps(index_, id);
    for (std::uint32_t at = find(tigers, value, 0); at < tigers.size();
         at = find(tigers, value, at + 1)) {
      if (winner == Side::goats && open[at] > 0) {
        continue;  // Only the kills lose so far.
      }
      steps.for_each(shape.goats_at(at), [&](GoatBits before) {
        const std::uint32_t offset = shape.offset_of(before);
        list[count] = before;
        if constexpr (winner == Side::tigers) {
          count += --open[offset] == 0 ? 1 : 0;
        } else {
          count += goats[offset] == draw_byte ? 1 : 0;
          goats[offset] = std::max(goats[offset], earlier);
        }
      });
    }
    std::vector<PointSet>& deciding = classes_[id].deciding;
    deciding.reserve(count);
    for (const GoatBits bits : std::span(list, count)) {
      goats[shape.offset_of(bits)] = earlier;
      deciding.push_back(index_.goats_of(id, bits));
    }
  }

  static std::uint32_t find(std::span<const ValueByte> values, ValueByte value,
                            std::uint32_t from) {
    const auto* found = static_cast<const ValueByte*>(
        std::memchr(values.data() + from, value, values.size() - from));
    return static_cast<std::uint32_t>(found == nullptr ? values.size() : found - values.data());
  }

  const Index& index_;
  int goats_;
  SliceValues& tigers_turns_;
  SliceValues& goats_turns_;
  SliceValues& open_moves_;  ///< The loser's steps: at most 15 pieces times 16 points.
  std::vector<ClassState> classes_;
  tbb::enumerable_thread_specific<std::vector<std::uint32_t>> lists_;
};

}  // namespace

void solve_sliding(const Index& index, int goats, const SlidingSlices& slices,
                   const std::function<void(std::uint64_t)>& on_round) {
  Retrograde(index, goats, slices).run(on_round);
}

}  // namespace bagh
