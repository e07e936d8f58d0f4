// The goats' ply while they are being placed, for a whole class: it stays inside the class.
// These values are never stored, so `scan_slice` and `find` derive them with it, as the solver
// does. A probe and the proof do not: they have their own, in db/probe.
#pragma once

#include <map>
#include <utility>
#include <vector>

#include "db/index/index.hpp"
#include "db/kernel/fold.hpp"

namespace bagh {

class PlacementStep {
 public:
  /// For the goats' turn with `goats` on the board.
  PlacementStep(const Index& index, int goats);

  /// `placed` holds the class's values with one more goat and the tigers to move.
  void apply(ClassId id, const ValueByte* placed, ValueByte* values, FoldKernel& fold_kernel,
             Scale scale = newest_scale) const;

 private:
  using Half = std::pair<int, int>;  ///< Its free points, and its goats before the placement.

  const Index& index_;
  int goats_;
  /// A map for each n: to the row with the nth empty point filled.
  std::map<Half, std::vector<RowMap>> row_maps_;
  std::map<Half, ColumnMap> column_maps_;
  std::map<std::uint32_t, RowMap> same_rows_;  ///< By the number of rows.
};

}  // namespace bagh
