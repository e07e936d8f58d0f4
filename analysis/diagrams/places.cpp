#include "analysis/diagrams/places.hpp"

#include <algorithm>
#include <cmath>

namespace bagh {

std::vector<std::complex<double>> unit_places(const Board& board) {
  double left = INFINITY;
  double top = INFINITY;
  for (const Point point : board.points()) {
    left = std::min(left, board.place(point).x);
    top = std::min(top, board.place(point).y);
  }
  double extent = 0;
  for (const Point point : board.points()) {
    extent = std::max({extent, board.place(point).x - left, board.place(point).y - top});
  }
  // A power of two scales without rounding, even where its reciprocal would overflow.
  const int exponent = extent > 0 ? -std::ilogb(extent) : 0;
  std::vector<std::complex<double>> places;
  places.reserve(board.size());
  for (const Point point : board.points()) {
    places.emplace_back(std::ldexp(board.place(point).x - left, exponent),
                        std::ldexp(board.place(point).y - top, exponent));
  }
  return places;
}

}  // namespace bagh
