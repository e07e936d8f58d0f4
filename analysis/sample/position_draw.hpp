// Draws positions at random, by arithmetic alone: it knows nothing of their values.
#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <vector>

#include "analysis/find/pattern.hpp"
#include "db/index/slice.hpp"

namespace bagh {

/// Of the slices' positions that match the pattern, each set of mirror images has the same chance,
/// and so has each matching image within its set.
class PositionDraw {
 public:
  /// In a slice of the opening, the tigers stand where they start.
  PositionDraw(const Game& game, const Pattern& pattern, std::span<const Slice> slices);

  bool empty() const { return parts_.empty(); }

  /// It must not be empty.
  Position next(std::mt19937_64& random) const;

 private:
  /// The matching positions of one slice, with one set of piles.
  struct Part {
    Position fixed;  ///< With just the pieces that they all have.
    PointSet free;   ///< Where the others may stand.
    int tigers;      ///< Still to be put there.
    int goats;       ///< The same.
    bool in_opening;
    std::uint64_t end;  ///< The positions of this part and of those before it.
  };

  void add(const Game& game, Slice slice, const Piles& piles);
  int matching_images(const Position& position, bool in_opening) const;

  Pattern pattern_;
  std::vector<Symmetry> symmetries_;
  std::vector<Symmetry> start_symmetries_;
  std::vector<Part> parts_;
};

}  // namespace bagh
