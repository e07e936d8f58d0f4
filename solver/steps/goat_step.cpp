#include "solver/steps/goat_step.hpp"

#include <algorithm>
#include <bit>

namespace bagh {

std::vector<GoatBits> goat_links(const Index& index, ClassId id) {
  const Board& board = index.game().board();
  const Frame frame = index.frame(id);
  const PointSet free = index.free_points(id);
  std::vector<GoatBits> links;
  for (const Point from : free) {
    for (const Point to : board.steps(from) & free & PointSet::first(index_of(from))) {
      links.push_back(frame.bits_of(PointSet::of(from).with(to)));
    }
  }
  return links;
}

int GoatStep::HalfStep::gain() const {
  return std::popcount(flipped) - 2 * held;
}

template <typename Visit>
void GoatStep::HalfStep::for_each(int goats, const Visit& visit) const {
  const SmallSubsets& subsets = SmallSubsets::table();
  for (const GoatBits before : subsets.masks(points, goats)) {
    if (subsets.size(before & flipped) == held) {
      visit(subsets.rank(before), subsets.rank(before ^ flipped));
    }
  }
}

GoatStep::GoatStep(const Index& index) : index_(index), steps_(index.classes()) {
  for (ClassId id = 0; id < index.classes(); ++id) {
    const Shape& shape = index.shape(id, 0);
    std::map<HalfStep, std::vector<HalfStep>> by_rows;
    for (const GoatBits link : goat_links(index, id)) {
      const GoatBits in_columns = link >> shape.row_points();
      const GoatBits in_rows = link - (in_columns << shape.row_points());
      for (const int from_rows : {0, 1}) {
        if ((from_rows == 1 ? in_rows : in_columns) != 0) {
          by_rows[{shape.row_points(), in_rows, from_rows}].push_back(
              {shape.column_points(), in_columns, 1 - from_rows});
        }
      }
    }
    for (const auto& [rows, columns] : by_rows) {
      steps_[id].push_back({&map_rows(rows),
                            columns.front().flipped == 0 ? nullptr : &map_columns(columns),
                            rows.gain()});
    }
  }
}

const std::vector<RowMap>& GoatStep::map_rows(HalfStep step) {
  std::vector<RowMap>& maps = rows_[step];
  while (std::ssize(maps) <=
         std::min(step.points, index_.game().goats() + spare_goats(index_.game()))) {
    const auto goats = static_cast<int>(maps.size());
    RowMap& map = maps.emplace_back(choose(step.points, goats));
    step.for_each(goats, [&](std::uint16_t before, std::uint16_t after) { map[before] = after; });
  }
  return maps;
}

const std::vector<ColumnMap>& GoatStep::map_columns(const std::vector<HalfStep>& steps) {
  std::vector<ColumnMap>& maps = columns_[steps];
  const int points = steps.front().points;
  while (std::ssize(maps) <= std::min(points, index_.game().goats() + spare_goats(index_.game()))) {
    const auto goats = static_cast<int>(maps.size());
    std::vector<std::size_t> counts(choose(points, goats + steps.front().gain()));
    std::size_t fan = 1;
    for (const HalfStep step : steps) {
      step.for_each(
          goats, [&](std::uint16_t, std::uint16_t after) { fan = std::max(fan, ++counts[after]); });
    }
    std::vector<std::uint16_t> targets(fan * counts.size(), no_column);
    for (const HalfStep step : steps) {
      step.for_each(goats, [&](std::uint16_t before, std::uint16_t after) {
        targets[fan * after + --counts[after]] = before;
      });
    }
    maps.emplace_back(targets, fan);
  }
  return maps;
}

void GoatStep::apply(ClassId id, int goats, const ValueByte* stepped, ValueByte* values,
                     FoldKernel& fold_kernel) const {
  const Shape& shape = index_.shape(id, goats);
  for (const Matrix& matrix : shape.matrices()) {
    for (const MappedStep& step : steps_[id]) {
      const int row_goats = matrix.row_goats + step.row_gain;
      if (row_goats >= 0 && shape.matrix(row_goats).rows > 0) {
        const Matrix& source = shape.matrix(row_goats);
        fold_kernel.add(
            {stepped + source.offset, source.columns, source.columns,
             (*step.rows)[matrix.row_goats].data(),
             step.columns == nullptr ? nullptr : &(*step.columns)[matrix.column_goats]});
      }
    }
    fold_kernel.fold(Side::goats, {values + matrix.offset, matrix.rows, matrix.columns});
  }
}

}  // namespace bagh
