// Positions as the input of a network: for each, five planes with a byte for each point.
//
//     0  the tigers on the point        3  the goats in the shed
//     1  the goats on the point         4  the goats killed
//     2  1 if the tigers are to move    (the last three are the same at every point)
#pragma once

#include <vector>

#include "engine/rules/game.hpp"
#include "module.hpp"

namespace bagh::python {

/// The buffer is flat, and of bytes. It is read without the GIL. Throws InputError.
std::vector<Position> positions_from_planes(const Game& game, const py::buffer& planes);

}  // namespace bagh::python
