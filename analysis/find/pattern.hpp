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
  Piles piles{};  ///< On its `goats`, the others of which are lone goats.

  Pattern turned(const Symmetry& symmetry) const {
    return {symmetry(tigers), symmetry(goats), symmetry(empty), symmetry(piles)};
  }
  /// Whether lone goats can make a match of these tigers and piles.
  bool admits(PointSet found_tigers, const Piles& found_piles) const;
  bool matches(const Position& position) const {
    return admits(position.tigers, position.piles) && (goats - position.goats).empty() &&
           (position.goats & empty).empty();
  }
  /// The first of the position's images that matches.
  std::optional<Position> matching_image(const Position& position,
                                         const std::vector<Symmetry>& symmetries) const;
};

/// T, G, X and piles as in a position, and ? or * for anything. Throws InputError with the cause.
Pattern parse_pattern(const Board& board, std::string_view text);

}  // namespace bagh
