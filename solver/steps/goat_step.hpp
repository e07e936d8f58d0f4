// The lone goats' steps, which stay inside their class, for a whole class: every step is a row map
// and a column map. Steps with one row map share a column map too, so their rows are read and
// transposed once.
#pragma once

#include <map>
#include <vector>

#include "db/index/index.hpp"
#include "db/kernel/fold.hpp"

namespace bagh {

/// Each pair of neighbouring points that the class leaves free.
std::vector<GoatBits> goat_links(const Index& index, ClassId id);

class GoatStep {
 public:
  explicit GoatStep(const Index& index);

  /// `stepped` holds the class's values with as many goats and the tigers to move.
  void apply(ClassId id, int goats, const ValueByte* stepped, ValueByte* values,
             FoldKernel& fold_kernel) const;

 private:
  /// What a step does to one half of the board. Just `held` of the flipped points must have a goat,
  /// so a step inside a half stands for the way back as well.
  struct HalfStep {
    int points;
    GoatBits flipped;
    int held;

    /// How many more goats the half has afterwards.
    int gain() const;
    /// Calls `visit(before, after)` with the ranks of the goats that allow it.
    template <typename Visit>
    void for_each(int goats, const Visit& visit) const;
    auto operator<=>(const HalfStep&) const = default;
  };
  struct MappedStep {
    const std::vector<RowMap>* rows;
    const std::vector<ColumnMap>* columns;  ///< Null if each column stays where it is.
    int row_gain;
  };

  // These have a map for every number of goats in the half before the step.
  const std::vector<RowMap>& map_rows(HalfStep step);
  const std::vector<ColumnMap>& map_columns(const std::vector<HalfStep>& steps);

  const Index& index_;
  std::map<HalfStep, std::vector<RowMap>> rows_;
  std::map<std::vector<HalfStep>, std::vector<ColumnMap>> columns_;
  std::vector<std::vector<MappedStep>> steps_;  ///< By class.
};

}  // namespace bagh
