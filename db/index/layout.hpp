// The two choices that fix an index: how the board is split, and which symmetries are used.
#pragma once

#include <vector>

#include "engine/rules/game.hpp"

namespace bagh {

/// Invariants: the symmetries are the game's and form a group, identity first; each maps the row
/// half onto itself; and neither half has more than 16 points.
struct Layout {
  PointSet row_half;
  std::vector<Symmetry> symmetries;

  bool operator==(const Layout&) const = default;
};

/// As many symmetries as allow a split, then the most even split, then the most steps inside the
/// column half. The row half is then the board's quiet part, so rows are alike and code well.
Layout choose_layout(const Game& game);

/// Whether the invariants hold in this game.
bool is_valid(const Layout& layout, const Game& game);

/// The sets of points that repeating the symmetry goes round.
std::vector<PointSet> cycles_of(const Symmetry& symmetry, PointSet points);

}  // namespace bagh
