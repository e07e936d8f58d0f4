// Turns a class's values from the order of one index into that of its `transposed` twin.
#pragma once

#include "db/index/shape.hpp"
#include "db/kernel/fold.hpp"

namespace bagh {

/// `shape` is that of `from`. Both are followed by `kernel_slack`.
void transpose_class(Kernel kernel, const Shape& shape, const ValueByte* from, ValueByte* to);

/// The vector kernel. It may write up to `kernel_slack` past the end of the matrix.
void transpose_vector(const Matrix& matrix, const ValueByte* from, ValueByte* to);
void transpose_scalar(const Matrix& matrix, const ValueByte* from, ValueByte* to);

}  // namespace bagh
