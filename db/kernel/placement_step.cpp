#include "db/kernel/placement_step.hpp"

#include <algorithm>

namespace bagh {
namespace {

std::vector<RowMap> map_placed_rows(int points, int goats) {
  const SmallSubsets& subsets = SmallSubsets::table();
  std::vector<RowMap> maps(points - goats, RowMap(choose(points, goats)));
  for (const std::uint32_t mask : subsets.masks(points, goats)) {
    auto map = maps.begin();
    for (const Point empty : PointSet::first(points) - PointSet(mask)) {
      (*map++)[subsets.rank(mask)] = subsets.rank(PointSet(mask).with(empty).bits());
    }
  }
  return maps;
}

RowMap map_same_rows(std::uint32_t rows) {
  RowMap map(rows);
  for (std::uint32_t row = 0; row < rows; ++row) {
    map[row] = static_cast<std::uint16_t>(row);
  }
  return map;
}

/// A column with one more goat is reached from each column that lacks one of them.
ColumnMap map_placed_columns(int points, int goats) {
  const SmallSubsets& subsets = SmallSubsets::table();
  std::vector<std::uint16_t> targets;
  for (const std::uint32_t mask : subsets.masks(points, goats + 1)) {
    for (const Point placed : PointSet(mask)) {
      targets.push_back(subsets.rank(PointSet(mask).without(placed).bits()));
    }
  }
  return {targets, static_cast<std::size_t>(goats) + 1};
}

}  // namespace

PlacementStep::PlacementStep(const Index& index, int goats) : index_(index), goats_(goats) {
  std::vector<const Shape*> shapes;
  for (ClassId id = 0; id < index.classes(); ++id) {
    if (std::ranges::find(shapes, &index.shape(id, goats)) == shapes.end()) {
      shapes.push_back(&index.shape(id, goats));
    }
  }
  for (const Shape* shape : shapes) {
    for (const Matrix& matrix : shape->matrices()) {
      row_maps_[{shape->row_points(), matrix.row_goats}] =
          map_placed_rows(shape->row_points(), matrix.row_goats);
      if (matrix.column_goats < shape->column_points()) {
        column_maps_[{shape->column_points(), matrix.column_goats}] =
            map_placed_columns(shape->column_points(), matrix.column_goats);
      }
      same_rows_[matrix.rows] = map_same_rows(matrix.rows);
    }
  }
}

void PlacementStep::apply(ClassId id, const ValueByte* placed, ValueByte* values,
                          FoldKernel& fold_kernel, Scale scale) const {
  const Shape& shape = index_.shape(id, goats_);
  const Shape& fuller = index_.shape(id, goats_ + 1);
  for (const Matrix& matrix : shape.matrices()) {
    if (const Matrix& wider = fuller.matrix(matrix.row_goats); wider.rows > 0) {
      fold_kernel.add({placed + wider.offset, wider.columns, wider.columns,
                       same_rows_.at(matrix.rows).data(),
                       &column_maps_.at({shape.column_points(), matrix.column_goats})});
    }
    const Matrix& taller = fuller.matrix(matrix.row_goats + 1);
    for (const RowMap& rows : row_maps_.at({shape.row_points(), matrix.row_goats})) {
      fold_kernel.add(
          {placed + taller.offset, taller.columns, taller.columns, rows.data(), nullptr});
    }
    fold_kernel.fold(Side::goats, {values + matrix.offset, matrix.rows, matrix.columns, scale});
  }
}

}  // namespace bagh
