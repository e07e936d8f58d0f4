// How the positions of one class and slice lie in memory.
//
// The points that the tigers and the piles leave free are numbered, the row half's first. The
// lone goats are then a mask of `GoatBits`:
//
//     bit  ... 14 13 12 11 | 10 9 8 ... 1 0
//          the column half | the row half
//
// For each way to share the goats between the halves there is a matrix, with a row for each rank
// of the row half's bits and a column for each rank of the others. The matrices follow one
// another, by ascending goats in the row half, row by row and with no gaps.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "db/index/subsets.hpp"

namespace bagh {

using GoatBits = std::uint32_t;

struct Matrix {
  int row_goats = 0;
  int column_goats = 0;
  std::uint32_t rows = 0;
  std::uint32_t columns = 0;
  std::uint32_t offset = 0;

  std::uint32_t end() const { return offset + rows * columns; }
};

class Shape {
 public:
  /// It is empty if the goats are fewer than none, or more than the points.
  Shape(int row_points, int column_points, int goats);

  int row_points() const { return row_points_; }
  int column_points() const { return column_points_; }
  std::uint32_t size() const { return size_; }
  std::span<const Matrix> matrices() const { return std::span(matrices_).subspan(first_, count_); }
  /// Empty, with no rows, if the goats cannot be shared that way.
  const Matrix& matrix(int row_goats) const { return matrices_[row_goats]; }

  std::span<const std::uint16_t> row_masks(const Matrix& matrix) const {
    return subsets_->masks(row_points_, matrix.row_goats);
  }
  std::span<const std::uint16_t> column_masks(const Matrix& matrix) const {
    return subsets_->masks(column_points_, matrix.column_goats);
  }

  std::uint32_t row_of(GoatBits goats) const { return subsets_->rank(goats & row_mask_); }
  std::uint32_t column_of(GoatBits goats) const { return subsets_->rank(goats >> row_points_); }

  std::uint32_t offset_of(GoatBits goats) const {
    const Matrix& found = matrices_[subsets_->size(goats & row_mask_)];
    return found.offset + row_of(goats) * found.columns + column_of(goats);
  }

  GoatBits goats_at(std::uint32_t offset) const {
    const Matrix* found = &matrices_[first_];
    while (offset >= found->end()) {
      ++found;
    }
    offset -= found->offset;
    return subsets_->mask(found->row_goats, offset / found->columns) |
           (subsets_->mask(found->column_goats, offset % found->columns) << row_points_);
  }

  /// Calls `visit(offset, GoatBits)` for every position, in order.
  template <typename Visit>
  void for_each(const Visit& visit) const {
    std::uint32_t offset = 0;
    for (const Matrix& each : matrices()) {
      const std::span<const std::uint16_t> columns = column_masks(each);
      for (const GoatBits row : row_masks(each)) {
        for (const GoatBits column : columns) {
          visit(offset++, row | (column << row_points_));
        }
      }
    }
  }

 private:
  const SmallSubsets* subsets_ = &SmallSubsets::table();
  int row_points_;
  int column_points_;
  GoatBits row_mask_;
  int first_;
  int count_;
  std::uint32_t size_ = 0;
  std::array<Matrix, SmallSubsets::max_bits + 3> matrices_{};
};

}  // namespace bagh
