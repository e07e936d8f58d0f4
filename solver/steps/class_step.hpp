// One side's moves to other classes, for a whole class: every move is a row map and a column map,
// symmetry included. For the tigers that is their whole ply.
#pragma once

#include <vector>

#include "db/index/index.hpp"
#include "db/kernel/fold.hpp"
#include "solver/slices/slice_values.hpp"
#include "solver/steps/half_maps.hpp"

namespace bagh {

/// The other side's turns that the moves lead to. Those that lead to a null are left out.
struct Successors {
  const SliceValues* after_step = nullptr;
  const SliceValues* after_kill = nullptr;
  const SliceValues* after_pile = nullptr;  ///< After a kill on a pile, or a step off one.
  bool kill_wins = false;                   ///< Then no kill needs a successor.
};

class ClassStep {
 public:
  ClassStep(const Index& index, Side mover);

  /// `values` are followed by `kernel_slack`. Given the class's `earlier` layer, it finds only the
  /// rows in which that has left a value open, which are few.
  void apply(ClassId id, int goats, const Successors& successors, ValueByte* values,
             FoldKernel& fold_kernel, const ValueByte* earlier = nullptr) const;

 private:
  struct MappedMove {
    ClassId after;
    std::uint32_t rows;     ///< An index into `rows_`.
    std::uint32_t columns;  ///< An index into `columns_`.
    std::int8_t row_gain;   ///< Of lone goats.
    std::int8_t gain;       ///< Of points with goats.
    bool kills;
    bool lowers_pile;
    bool kills_in_every_column;  ///< Of the rows that allow it.
  };
  struct ColumnMaps {
    std::vector<ColumnMap> moved;  ///< Empty if each column stays where it is.
    std::vector<std::vector<ValueByte>> last_kill;
  };

  void fold_moves(ClassId id, int goats, const Successors& successors, ValueByte* values,
                  FoldKernel& fold_kernel, const ValueByte* earlier) const;
  void add_source(const MappedMove& move, int goats, const Matrix& matrix,
                  const Successors& successors, FoldKernel& fold_kernel) const;
  std::vector<std::uint16_t> rows_with_no_kill(ClassId id, const Matrix& matrix) const;

  const Index& index_;
  Side mover_;
  std::vector<std::vector<MappedMove>> moves_;  ///< By class.
  std::vector<std::vector<RowMap>> rows_;
  std::vector<ColumnMaps> columns_;
};

}  // namespace bagh
