#include "solver/tasks/tally.hpp"

#include <algorithm>
#include <vector>

#include "db/index/rank.hpp"

namespace bagh {
namespace {

/// The goats that a symmetry fixes are the unions of its cycles.
class FixedGoats {
 public:
  FixedGoats(const Index& index, ClassId id, const Symmetry& symmetry) {
    int points = 0;
    for (const PointSet cycle : cycles_of(symmetry, index.free_points(id))) {
      points += cycle.size();
      cycles_.push_back({index.frame(id).bits_of(cycle), cycle.size(), points});
    }
  }

  template <typename Visit>
  void for_each(int goats, const Visit& visit) const {
    extend(cycles_.size(), goats, 0, visit);
  }

 private:
  struct Cycle {
    GoatBits bits;
    int size;
    int points_so_far;
  };

  template <typename Visit>
  void extend(std::size_t cycles, int goats, GoatBits bits, const Visit& visit) const {
    if (goats == 0) {
      visit(bits);
      return;
    }
    for (; cycles > 0 && cycles_[cycles - 1].points_so_far >= goats; --cycles) {
      if (const auto& last = cycles_[cycles - 1]; last.size <= goats) {
        extend(cycles - 1, goats - last.size, bits | last.bits, visit);
      }
    }
  }

  std::vector<Cycle> cycles_;
};

}  // namespace

void Tally::add(ValueByte value) {
  const Winner winner = newest_scale.winner_of(value);
  ++by_winner[static_cast<std::size_t>(winner)];
  if (winner == Winner::tigers) {
    slowest_tigers = std::max(slowest_tigers, value);
  } else if (winner == Winner::goats) {
    slowest_goats = std::min(slowest_goats, value);
  } else {
    ++draws_by_kills[kills_byte(0) - value];
  }
}

void Tally::add(const Tally& other, std::uint64_t times) {
  for (std::size_t i = 0; i < by_winner.size(); ++i) {
    by_winner[i] += times * other.by_winner[i];
  }
  for (std::size_t kills = 0; kills < draws_by_kills.size(); ++kills) {
    draws_by_kills[kills] += times * other.draws_by_kills[kills];
  }
  slowest_tigers = std::max(slowest_tigers, other.slowest_tigers);
  slowest_goats = std::min(slowest_goats, other.slowest_goats);
}

Tally tally_scalar(std::span<const ValueByte> values) {
  Tally tally;
  for (const ValueByte value : values) {
    tally.add(value);
  }
  return tally;
}

void SliceTally::add(ClassId id, std::span<const ValueByte> values) {
  const int fewest_kills = slice_.layer == 0 ? slice_.killed : 0;
  Tally fixed =
      kernel_ == Kernel::vector ? tally_vector(values, fewest_kills) : tally_scalar(values);
  const Shape& shape = index_.shape(id, slice_.goats);
  for (const Symmetry& symmetry : std::span(index_.game().symmetries()).subspan(1)) {
    if (symmetry(index_.tigers(id)) == index_.tigers(id) &&
        symmetry(index_.piles(id)) == index_.piles(id)) {
      FixedGoats(index_, id, symmetry)
          .for_each(slice_.goats - index_.piles(id).points().size(),
                    [&](GoatBits bits) { fixed.add(values[shape.offset_of(bits)]); });
    }
  }
  const std::scoped_lock lock(mutex_);
  sum_.add(fixed, index_.images(id));
}

SliceCounts SliceTally::counts(bool distances) const {
  const Game& game = index_.game();
  const auto count = [&](Winner winner) {
    return sum_.by_winner[static_cast<std::size_t>(winner)] / game.symmetries().size();
  };
  const auto longest = [&](ValueByte slowest) {
    return distances && count(newest_scale.winner_of(slowest)) > 0 &&
                   !newest_scale.is_carried(slowest, slice_.layer)
               ? value_of(rank_of(slowest, newest_scale, slice_.layer), slice_.to_move, 0).plies
               : std::nullopt;
  };
  SliceCounts counts{slice_,
                     count(Winner::tigers),
                     count(Winner::draw),
                     count(Winner::goats),
                     longest(sum_.slowest_tigers),
                     longest(sum_.slowest_goats)};
  if (slice_.layer == 0) {
    for (int kills = 0; kills < game.captures_to_win() + spare_goats(game); ++kills) {
      counts.draws_by_kills.push_back(sum_.draws_by_kills.at(kills) / game.symmetries().size());
    }
  }
  return counts;
}

}  // namespace bagh
