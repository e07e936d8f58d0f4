// A few rows of a matrix of ranks, kept column by column.
//
//     rows                  strip
//     a0 a1 a2 ...          a0 b0 ... h0 | a1 b1 ... h1 | a2 ...
//     b0 b1 b2 ...
//
// A move takes all the rows' columns to the same places. So here it moves whole vectors, and needs
// no shuffle of its own.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "db/probe/rank_vector.hpp"

namespace bagh {

/// A column, and the one that a move makes of it.
struct ColumnMove {
  std::uint16_t before;
  std::uint16_t after;
};

class RankStrip {
 public:
  static constexpr std::size_t height = ranks_in_vector;
  using Rows = std::array<const Rank*, height>;

  /// Makes it so wide, with that rank everywhere.
  void fill(std::size_t columns, Rank rank);
  void read(const Rows& rows, std::size_t columns);
  /// Writes as many of its rows as `rows` has room for, one after another.
  void write(std::span<Rank> rows) const;

  /// Each column `before` keeps the better of its own ranks and those of `next` in `after`.
  template <Side mover>
  void take_best(const RankStrip& next, std::span<const ColumnMove> moves);

  /// Each column becomes `merged(its own ranks, those of the other strip)`.
  template <typename Merge>
  void merge(const RankStrip& other, const Merge merged) {
    const Rank* others = other.ranks_.data();
    Rank* const end = ranks_.data() + height * columns_;
    for (Rank* own = ranks_.data(); own != end; own += height, others += height) {
      store_ranks(merged(load_ranks(own), load_ranks(others)), own);
    }
  }

 private:
  void set_width(std::size_t columns);

  std::size_t columns_ = 0;
  std::vector<Rank> ranks_;  ///< It never shrinks.
};

}  // namespace bagh
