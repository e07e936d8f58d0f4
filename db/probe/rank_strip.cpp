#include "db/probe/rank_strip.hpp"

#include <algorithm>

namespace bagh {
namespace {

/// Transposes a square: `from(i)` and `to(i)` say where each of its lines lies. Three perfect
/// shuffles exchange the three bits of a line's number with those of a place in it.
template <typename From, typename To>
void turn_square(const From& from, const To& to) {
  std::array<RankVector, ranks_in_vector> lines{};
  for (std::size_t i = 0; i < ranks_in_vector; ++i) {
    lines[i] = load_ranks(from(i));
  }
  for (int round = 0; round < 3; ++round) {
    const std::array<RankVector, ranks_in_vector> old = lines;
    for (std::size_t i = 0; i < ranks_in_vector / 2; ++i) {
      lines[2 * i] = __builtin_shufflevector(old[i], old[i + 4], 0, 8, 1, 9, 2, 10, 3, 11);
      lines[2 * i + 1] = __builtin_shufflevector(old[i], old[i + 4], 4, 12, 5, 13, 6, 14, 7, 15);
    }
  }
  for (std::size_t i = 0; i < ranks_in_vector; ++i) {
    store_ranks(lines[i], to(i));
  }
}

}  // namespace

void RankStrip::set_width(std::size_t columns) {
  columns_ = columns;
  ranks_.resize(std::max(ranks_.size(), height * columns));
}

void RankStrip::fill(std::size_t columns, Rank rank) {
  set_width(columns);
  std::fill_n(ranks_.begin(), height * columns, rank);
}

// The last square overlaps the one before it, so that nothing past a row's end is touched.
void RankStrip::read(const Rows& rows, std::size_t columns) {
  set_width(columns);
  Rank* const strip = ranks_.data();
  if (columns < height) {
    for (std::size_t i = 0; i < height * columns; ++i) {
      strip[i] = rows[i % height][i / height];
    }
    return;
  }
  const Rows from = rows;
  for (std::size_t next = 0; next < columns; next += height) {
    const std::size_t first = std::min(next, columns - height);
    turn_square([&](std::size_t i) { return from[i] + first; },
                [&](std::size_t i) { return strip + (first + i) * height; });
  }
}

void RankStrip::write(std::span<Rank> rows) const {
  const std::size_t columns = columns_;
  const Rank* const strip = ranks_.data();
  if (columns < height || rows.size() < height * columns) {
    for (std::size_t row = 0; row < std::min(rows.size() / columns, height); ++row) {
      for (std::size_t column = 0; column < columns; ++column) {
        rows[row * columns + column] = strip[column * height + row];
      }
    }
    return;
  }
  for (std::size_t next = 0; next < columns; next += height) {
    const std::size_t first = std::min(next, columns - height);
    turn_square([&](std::size_t i) { return strip + (first + i) * height; },
                [&](std::size_t i) { return &rows[i * columns + first]; });
  }
}

template <Side mover>
void RankStrip::take_best(const RankStrip& next, std::span<const ColumnMove> moves) {
  Rank* const best = ranks_.data();
  const Rank* const offered = next.ranks_.data();
#pragma GCC unroll 4
  for (const auto [before, after] : moves) {
    Rank* const kept = best + before * height;
    store_ranks(better_ranks<mover>(load_ranks(kept), load_ranks(offered + after * height)), kept);
  }
}

template void RankStrip::take_best<Side::tigers>(const RankStrip&, std::span<const ColumnMove>);
template void RankStrip::take_best<Side::goats>(const RankStrip&, std::span<const ColumnMove>);

}  // namespace bagh
