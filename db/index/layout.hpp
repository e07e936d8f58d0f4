// The two choices that fix an index: how the board is split, and which symmetries are used.
#pragma once

#include <vector>

#include "engine/rules/board.hpp"

namespace bagh {

/// Invariants: the symmetries form a group, identity first; each maps the row half onto itself;
/// and neither half has more than 16 points.
struct Layout {
  PointSet row_half;
  std::vector<Symmetry> symmetries;

  bool operator==(const Layout&) const = default;
};

/// As many symmetries as allow a split, then the most even split, then the most steps inside the
/// column half. The row half is then the board's quiet part, so rows are alike and pack well.
Layout choose_layout(const Board& board);

/// Whether the invariants hold on this board.
bool is_valid(const Layout& layout, const Board& board);

/// How many ways there are to set out the tigers, up to the layout's symmetries.
std::uint64_t count_classes(const Layout& layout, const Board& board, int tigers);

/// The sets of points that repeating the symmetry goes round.
std::vector<PointSet> cycles_of(const Symmetry& symmetry, PointSet points);

}  // namespace bagh
