// Where a board's points are drawn, at a scale that suits arithmetic.
#pragma once

#include <complex>
#include <vector>

#include "engine/rules/board.hpp"

namespace bagh {

/// By the points' indices, with x as the real part and y as the imaginary. The least of each is 0,
/// and the greatest of all is from 1 to 2, however small or far off a game file drew its board.
std::vector<std::complex<double>> unit_places(const Board& board);

}  // namespace bagh
