#include "solver/retrograde/tally.hpp"

#include <algorithm>
#include <vector>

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
  ++by_winner[static_cast<std::size_t>(winner_of(value))];
  slowest_tigers = value < draw_byte ? std::max(slowest_tigers, value) : slowest_tigers;
  slowest_goats = value > draw_byte ? std::min(slowest_goats, value) : slowest_goats;
}

void Tally::add(const Tally& other, std::uint64_t times) {
  for (std::size_t i = 0; i < by_winner.size(); ++i) {
    by_winner[i] += times * other.by_winner[i];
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
  Tally fixed = kernel_ == Kernel::vector ? tally_vector(values) : tally_scalar(values);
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
  const auto count = [&](Winner winner) {
    return sum_.by_winner[static_cast<std::size_t>(winner)] / index_.game().symmetries().size();
  };
  const auto longest = [&](ValueByte slowest) {
    return distances && count(winner_of(slowest)) > 0 && !is_carried(slowest, slice_.layer)
               ? to_value(slowest, slice_.to_move, slice_.layer).plies
               : std::nullopt;
  };
  return {slice_,
          count(Winner::tigers),
          count(Winner::draw),
          count(Winner::goats),
          longest(sum_.slowest_tigers),
          longest(sum_.slowest_goats)};
}

}  // namespace bagh
