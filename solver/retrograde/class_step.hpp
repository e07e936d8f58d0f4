// The tigers' ply for a whole class: every move is a row map and a column map, symmetry included.
#pragma once

#include <vector>

#include "db/index/index.hpp"
#include "db/kernel/fold.hpp"
#include "solver/retrograde/half_maps.hpp"
#include "solver/retrograde/slice_values.hpp"

namespace bagh {

/// The goats' turns that the tigers' moves lead to.
struct Successors {
  const SliceValues* after_step = nullptr;  ///< Null to leave the steps out.
  const SliceValues* after_kill = nullptr;  ///< Null if a kill ends the game.
};

class ClassStep {
 public:
  explicit ClassStep(const Index& index);

  void apply(ClassId id, int goats, const Successors& successors, ValueByte* values,
             FoldKernel& fold_kernel) const;

 private:
  struct MappedMove {
    ClassId after;
    std::uint32_t rows;     ///< An index into `rows_`.
    std::uint32_t columns;  ///< An index into `columns_`.
    bool kills;
    bool kills_in_rows;
    bool kills_in_every_column;  ///< Of the rows that allow it.
  };
  struct ColumnMaps {
    std::vector<ColumnMap> moved;  ///< Empty if each column stays where it is.
    std::vector<std::vector<ValueByte>> last_kill;
  };

  /// `rows` is the move's own map, or one that leaves out more.
  void add_source(const MappedMove& move, const Matrix& matrix, const RowMap& rows,
                  const Successors& successors, FoldKernel& fold_kernel) const;
  RowMap rows_won_at_once(ClassId id, const Matrix& matrix) const;

  const Index& index_;
  std::vector<std::vector<MappedMove>> moves_;  ///< By class.
  std::vector<std::vector<RowMap>> rows_;
  std::vector<ColumnMaps> columns_;
};

}  // namespace bagh
