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

Tally tally_class(const Index& index, ClassId id, int goats, std::span<const ValueByte> values,
                  Kernel kernel) {
  Tally fixed = kernel == Kernel::vector ? tally_vector(values) : tally_scalar(values);
  const Shape& shape = index.shape(id, goats);
  for (const Symmetry& symmetry : std::span(index.game().symmetries()).subspan(1)) {
    if (symmetry(index.tigers(id)) == index.tigers(id) &&
        symmetry(index.piles(id)) == index.piles(id)) {
      FixedGoats(index, id, symmetry)
          .for_each(goats - index.piles(id).points().size(),
                    [&](GoatBits bits) { fixed.add(values[shape.offset_of(bits)]); });
    }
  }
  Tally share;
  share.add(fixed, index.images(id));
  return share;
}

SliceCounts count_slice(const Game& game, Slice slice, const Tally& sum, bool distances) {
  const auto count = [&](Winner winner) {
    return sum.by_winner[static_cast<std::size_t>(winner)] / game.symmetries().size();
  };
  const auto longest = [&](ValueByte slowest) {
    return distances && count(winner_of(slowest)) > 0 && !is_carried(slowest, slice.layer)
               ? to_value(slowest, slice.to_move, slice.layer).plies
               : std::nullopt;
  };
  return {slice,
          count(Winner::tigers),
          count(Winner::draw),
          count(Winner::goats),
          longest(sum.slowest_tigers),
          longest(sum.slowest_goats)};
}

}  // namespace bagh
