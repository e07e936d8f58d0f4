// What a class's move does to the lone goats of one half of the board, as a map of rows or of
// columns. Many moves do the same to a half, so each map is made once for the whole solve.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "db/index/subsets.hpp"
#include "db/kernel/fold.hpp"

namespace bagh {

struct HalfMove {
  static constexpr std::uint8_t must_be_empty = 0xFE;
  static constexpr std::uint8_t must_be_killed = 0xFF;

  /// For each free point before the move: the free point that it is afterwards, or a condition.
  std::array<std::uint8_t, SmallSubsets::max_bits> images{};
  int points = 0;
  int points_after = 0;
  std::uint16_t new_goats = 0;  ///< On the free points after the move.

  /// How many more lone goats the half has afterwards.
  int gain() const;
  bool is_identity() const;
  auto operator<=>(const HalfMove&) const = default;
};

// Each of these has a map for every number of goats in the half before the move.

std::vector<RowMap> map_rows(const HalfMove& move, int most_goats);

std::vector<ColumnMap> map_columns(const HalfMove& move, int most_goats);

/// For a kill that ends the game, a row of what follows: the tigers' win, in the legal columns.
std::vector<std::vector<ValueByte>> last_kill_rows(const HalfMove& move, int most_goats);

}  // namespace bagh
