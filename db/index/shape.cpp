#include "db/index/shape.hpp"

#include <algorithm>

namespace bagh {

Shape::Shape(int row_points, int column_points, int goats)
    : row_points_(row_points),
      column_points_(column_points),
      row_mask_((1U << row_points) - 1),
      first_(std::clamp(goats - column_points, 0, row_points + 1)),
      count_(std::max(std::min(goats, row_points) + 1 - first_, 0)) {
  for (int row_goats = first_; row_goats < first_ + count_; ++row_goats) {
    const int column_goats = goats - row_goats;
    matrices_[row_goats] = {row_goats, column_goats, choose(row_points, row_goats),
                            choose(column_points, column_goats), size_};
    size_ = matrices_[row_goats].end();
  }
}

}  // namespace bagh
