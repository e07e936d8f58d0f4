// Counts a slice's positions up to symmetry while its classes pass through the solver.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "db/index/counts.hpp"
#include "db/index/index.hpp"
#include "db/kernel/fold.hpp"

namespace bagh {

struct Tally {
  std::array<std::uint64_t, 3> by_winner{};
  /// The bytes nearest to a draw on each side: the longest wins, if there are any.
  ValueByte slowest_tigers = win_byte(Side::tigers, 0);
  ValueByte slowest_goats = win_byte(Side::goats, 0);

  bool fills_layer() const {
    return bagh::fills_layer(slowest_tigers) || bagh::fills_layer(slowest_goats);
  }
  void add(ValueByte value);
  void add(const Tally& other, std::uint64_t times = 1);
  bool operator==(const Tally&) const = default;
};

Tally tally_scalar(std::span<const ValueByte> values);
Tally tally_vector(std::span<const ValueByte> values);

/// A class's share of Burnside's sum: over the game's symmetries, the positions that each fixes.
Tally tally_class(const Index& index, ClassId id, int goats, std::span<const ValueByte> values,
                  Kernel kernel);

/// From the sum of all the classes' shares.
SliceCounts count_slice(const Game& game, Slice slice, const Tally& sum, bool distances);

}  // namespace bagh
