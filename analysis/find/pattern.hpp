// A board with wildcards, for finding positions.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/rules/board.hpp"
#include "engine/rules/symmetry.hpp"
#include "engine/rules/types.hpp"

namespace bagh {

/// A point in none of the sets may hold anything.
struct Pattern {
  PointSet tigers;
  PointSet goats;
  PointSet empty;

  bool admits_tigers(PointSet found) const {
    return (tigers - found).empty() && (found & (goats | empty)).empty();
  }
  bool matches(const Position& position) const {
    return admits_tigers(position.tigers) && (goats - position.goats).empty() &&
           (position.goats & empty).empty();
  }
  /// The first of the position's images that matches.
  std::optional<Position> matching_image(const Position& position,
                                         const std::vector<Symmetry>& symmetries) const;
};

/// T, G and X as in a position, and ? or * for anything. Throws InputError with the cause.
Pattern parse_pattern(const Board& board, std::string_view text);

}  // namespace bagh
