// Positions as the input of a network: for each, five planes with a byte for each point.
//
//     0  the tigers on the point        3  the goats in the shed
//     1  the goats on the point         4  the goats killed
//     2  1 if the tigers are to move    (the last three are the same at every point)
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/rules/game.hpp"
#include "module.hpp"

namespace bagh::python {

std::size_t bytes_of_planes(const Game& game);
void write_planes(const Position& position, std::span<std::uint8_t> planes);

/// From a flat memoryview of planes, which is read without the GIL, or else as `positions_from`.
std::vector<Position> positions_of_batch(const Game& game, const py::object& given);

}  // namespace bagh::python
