// The ways in which a game can begin, up to symmetry, and what each is worth.
#pragma once

#include <vector>

#include "engine/rules/oracle.hpp"

namespace bagh {

inline constexpr std::size_t max_openings = 1'000'000;

struct Opening {
  std::vector<Move> moves;  ///< One way to the position.
  Position position;
  Value value;     ///< Of the position, so the moves are not counted.
  int images = 0;  ///< The positions that it stands for: itself and its mirror images.
};

/// Every position that stands after exactly `plies` moves, once up to symmetry, best first for the
/// side that made the last of them. Throws InputError past `max_openings`.
std::vector<Opening> list_openings(const Oracle& oracle, int plies);

}  // namespace bagh
