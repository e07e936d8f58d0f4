#include "db/index/layout.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "db/index/subsets.hpp"

namespace bagh {
namespace {

std::vector<PointSet> orbits_of(const std::vector<Symmetry>& group, PointSet points) {
  std::vector<PointSet> orbits;
  while (!points.empty()) {
    PointSet orbit;
    for (const Symmetry& symmetry : group) {
      orbit = orbit.with(symmetry(*points.begin()));
    }
    orbits.push_back(orbit);
    points = points - orbit;
  }
  return orbits;
}

std::vector<Symmetry> powers_of(const Symmetry& symmetry) {
  std::vector<Symmetry> powers{Symmetry()};
  for (Symmetry power = symmetry; power != Symmetry(); power = power.then(symmetry)) {
    powers.push_back(power);
  }
  return powers;
}

int steps_inside(const Board& board, PointSet points) {
  int steps = 0;
  for (const Point point : points) {
    steps += (board.steps(point) & points).size();
  }
  return steps;
}

/// Trades an orbit inside the half for one outside, for as long as that brings more steps inside.
PointSet improve_half(const Board& board, const std::vector<PointSet>& orbits, PointSet half) {
  for (const PointSet out : orbits) {
    for (const PointSet in : orbits) {
      const PointSet traded = (half - out) | in;
      if (traded.size() == half.size() && steps_inside(board, traded) > steps_inside(board, half)) {
        return improve_half(board, orbits, traded);
      }
    }
  }
  return half;
}

/// A union of orbits with half the points, or as few more as can be.
std::optional<PointSet> find_column_half(const Board& board, const std::vector<Symmetry>& group) {
  const std::vector<PointSet> orbits = orbits_of(group, board.points());
  std::array<std::optional<PointSet>, SmallSubsets::max_bits + 1> of_size{PointSet()};
  for (const PointSet orbit : orbits) {
    for (int size = SmallSubsets::max_bits; size >= orbit.size(); --size) {
      if (const std::optional<PointSet> smaller = of_size[size - orbit.size()]) {
        const PointSet larger = *smaller | orbit;
        if (!of_size[size] || steps_inside(board, larger) > steps_inside(board, *of_size[size])) {
          of_size[size] = larger;
        }
      }
    }
  }
  for (int size = (board.size() + 1) / 2; size <= SmallSubsets::max_bits; ++size) {
    if (of_size[size]) {
      return improve_half(board, orbits, *of_size[size]);
    }
  }
  return std::nullopt;
}

}  // namespace

Layout choose_layout(const Game& game) {
  const Board& board = game.board();
  if (const std::optional<PointSet> half = find_column_half(board, game.symmetries())) {
    return {board.points() - *half, game.symmetries()};
  }
  // The identity alone always allows a split.
  Layout layout;
  for (const Symmetry& symmetry : game.symmetries()) {
    const std::vector<Symmetry> group = powers_of(symmetry);
    const std::optional<PointSet> half = find_column_half(board, group);
    if (half && group.size() > layout.symmetries.size()) {
      layout = {board.points() - *half, group};
    }
  }
  return layout;
}

bool is_valid(const Layout& layout, const Game& game) {
  const Board& board = game.board();
  const std::vector<Symmetry>& group = layout.symmetries;
  const auto holds = [](const std::vector<Symmetry>& list, const Symmetry& symmetry) {
    return std::ranges::count(list, symmetry) == 1;
  };
  const auto belongs = [&](const Symmetry& symmetry) {
    return holds(game.symmetries(), symmetry) && symmetry(layout.row_half) == layout.row_half &&
           std::ranges::all_of(
               group, [&](const Symmetry& next) { return holds(group, symmetry.then(next)); });
  };
  return (layout.row_half - board.points()).empty() &&
         layout.row_half.size() <= SmallSubsets::max_bits &&
         board.size() - layout.row_half.size() <= SmallSubsets::max_bits && !group.empty() &&
         group.front() == Symmetry() && std::ranges::all_of(group, belongs);
}

std::vector<PointSet> cycles_of(const Symmetry& symmetry, PointSet points) {
  return orbits_of(powers_of(symmetry), points);
}

}  // namespace bagh
