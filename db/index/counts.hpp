// How many of a slice's positions each side wins, up to symmetry, and the longest wins.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "db/index/slice.hpp"

namespace bagh {

struct SliceCounts {
  Slice slice;
  std::uint64_t tigers_win = 0;
  std::uint64_t draw = 0;
  std::uint64_t goats_win = 0;
  /// In plies. Absent if that side wins none, or if distances are not stored.
  std::optional<int> longest_tiger_win;
  std::optional<int> longest_goat_win;
  /// From 0 forced kills up to one short of a win. Empty if they are not stored.
  std::vector<std::uint64_t> draws_by_kills;

  std::uint64_t positions() const { return tigers_win + draw + goats_win; }
  bool operator==(const SliceCounts&) const = default;
};

}  // namespace bagh
