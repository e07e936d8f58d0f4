// Where a picture of a board puts the points and their names. The window and the diagrams share it.
#pragma once

#include <complex>
#include <span>
#include <vector>

#include "engine/rules/board.hpp"

namespace bagh {

/// A place in a picture: x is the real part, and y, downward, the imaginary.
using Spot = std::complex<double>;

/// As `unit_places`, but where lines fan out from an apex and crowd the points under it, the rows
/// are moved away from the apex. Straight lines stay straight.
std::vector<Spot> roomy_places(const Board& board);

/// The least distance between two spots; infinite if there is only one.
double closest_distance(std::span<const Spot> spots);

/// The middle of a point's name: `reach` from the point, clear of every line and of a piece of that
/// radius on any other point, and below and to the right if it can be.
Spot label_spot(const Board& board, std::span<const Spot> spots, Point point, double reach,
                double piece_radius);

}  // namespace bagh
