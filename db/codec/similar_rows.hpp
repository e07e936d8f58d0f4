// Which earlier runs are worth trying as a run's model: the rows in which one goat stands
// elsewhere.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace bagh {

/// Remembers what it has worked out, so each thread needs its own.
class SimilarRows {
 public:
  /// How many rows before the row with these goats they are: ascending, at least one, and none
  /// over `most`. Where no row is similar, as for the row 0, they are simply the nearest.
  std::span<const std::uint8_t> of(std::uint16_t row, std::uint32_t most);

 private:
  using List = std::array<std::uint8_t, 16>;
  static constexpr std::uint8_t unused = UINT8_MAX;

  static List list_for(std::uint32_t row);

  std::vector<List> lists_;  ///< By row. Those that start with 0 are still to be made.
};

}  // namespace bagh
