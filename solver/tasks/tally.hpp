// Counts a slice's positions up to symmetry while its classes pass through the solver.
#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <span>

#include "db/index/counts.hpp"
#include "db/index/index.hpp"
#include "db/kernel/fold.hpp"

namespace bagh {

struct Tally {
  std::array<std::uint64_t, 3> by_winner{};
  std::array<std::uint64_t, highest_forced_kills + 1> draws_by_kills{};
  /// The bytes nearest to a draw on each side: the longest wins, if there are any.
  ValueByte slowest_tigers = win_byte(Side::tigers, 0);
  ValueByte slowest_goats = win_byte(Side::goats, 0);

  void add(ValueByte value);
  void add(const Tally& other, std::uint64_t times = 1);
  bool operator==(const Tally&) const = default;
};

Tally tally_scalar(std::span<const ValueByte> values);
/// It is quickest if no draw has fewer kills than `fewest_kills`.
Tally tally_vector(std::span<const ValueByte> values, int fewest_kills);

/// Burnside's sum: over the game's symmetries, the positions of a slice that each fixes.
class SliceTally {
 public:
  SliceTally(const Index& index, Slice slice, Kernel kernel)
      : index_(index), slice_(slice), kernel_(kernel) {}

  /// From any thread.
  void add(ClassId id, std::span<const ValueByte> values);

  // Once every class is added:

  /// Whether some win is too long for this layer.
  bool has_later_wins() const {
    return newest_scale.is_open(sum_.slowest_tigers) || newest_scale.is_open(sum_.slowest_goats);
  }
  SliceCounts counts(bool distances) const;

 private:
  const Index& index_;
  Slice slice_;
  Kernel kernel_;
  std::mutex mutex_;
  Tally sum_;
};

}  // namespace bagh
