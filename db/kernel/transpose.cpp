#include "db/kernel/transpose.hpp"

#include <ranges>

namespace bagh {

void transpose_class(Kernel kernel, const Shape& shape, const ValueByte* from, ValueByte* to) {
  const auto transpose = kernel == Kernel::vector ? transpose_vector : transpose_scalar;
  // The matrix with the most goats in its rows has the fewest in its columns, and so comes first.
  for (const Matrix& matrix : std::views::reverse(shape.matrices())) {
    transpose(matrix, from + matrix.offset, to + (shape.size() - matrix.end()));
  }
}

void transpose_scalar(const Matrix& matrix, const ValueByte* from, ValueByte* to) {
  for (std::size_t row = 0; row < matrix.rows; ++row) {
    for (std::size_t column = 0; column < matrix.columns; ++column) {
      to[column * matrix.rows + row] = *from++;
    }
  }
}

}  // namespace bagh
