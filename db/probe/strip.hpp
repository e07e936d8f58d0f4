// A few rows of a matrix of ranks or of bytes, kept column by column.
//
//     rows                  strip
//     a0 a1 a2 ...          a0 b0 ... h0 | a1 b1 ... h1 | a2 ...
//     b0 b1 b2 ...
//
// A move takes all the rows' columns to the same places. So here it moves whole vectors, and needs
// no shuffle of its own. They are the compilers' own vectors, which need no library.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "db/index/rank.hpp"

namespace bagh {

using RankVector = Rank __attribute__((vector_size(16)));
using ByteVector = ValueByte __attribute__((vector_size(16)));

template <Side mover, typename Vector>
Vector better_of(Vector a, Vector b) {
  if constexpr (mover == Side::tigers) {
    return a < b ? a : b;
  } else {
    return a > b ? a : b;
  }
}

/// A column, and the one that a move makes of it.
struct ColumnMove {
  std::uint16_t before;
  std::uint16_t after;
};

template <typename Item>
class Strip {
 public:
  using Vector = std::conditional_t<std::is_same_v<Item, Rank>, RankVector, ByteVector>;
  static constexpr std::size_t height = sizeof(Vector) / sizeof(Item);
  using Rows = std::array<const Item*, height>;

  /// Makes it so wide, with that item everywhere.
  void fill(std::size_t columns, Item item) {
    set_width(columns);
    std::fill_n(items_.begin(), height * columns, item);
  }

  // The last square overlaps the one before it, so that nothing past a row's end is touched.
  void read(const Rows rows, std::size_t columns) {
    set_width(columns);
    Item* const strip = items_.data();
    if (columns < height) {
      for (std::size_t i = 0; i < height * columns; ++i) {
        strip[i] = rows[i % height][i / height];
      }
      return;
    }
    for (std::size_t next = 0; next < columns; next += height) {
      const std::size_t first = std::min(next, columns - height);
      turn_square([&](std::size_t i) { return rows[i] + first; },
                  [&](std::size_t i) { return strip + (first + i) * height; });
    }
  }

  /// Writes as many of its rows as `rows` has room for, one after another.
  void write(std::span<Item> rows) const {
    const std::size_t columns = columns_;
    const Item* const strip = items_.data();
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

  /// Each column `before` keeps the better of its own items and those of `next` in `after`.
  template <Side mover>
  void take_best(const Strip& next, std::span<const ColumnMove> moves) {
    Item* const best = items_.data();
    const Item* const offered = next.items_.data();
#pragma GCC unroll 4
    for (const auto [before, after] : moves) {
      Item* const kept = best + before * height;
      store(better_of<mover>(load(kept), load(offered + after * height)), kept);
    }
  }

  /// Each column becomes `merged(its own items, those of the other strip)`.
  template <typename Merge>
  void merge(const Strip& other, const Merge merged) {
    const Item* others = other.items_.data();
    Item* const end = items_.data() + height * columns_;
    for (Item* own = items_.data(); own != end; own += height, others += height) {
      store(merged(load(own), load(others)), own);
    }
  }

 private:
  static Vector load(const Item* from) {
    Vector items;
    std::memcpy(&items, from, sizeof items);
    return items;
  }

  static void store(Vector items, Item* to) { std::memcpy(to, &items, sizeof items); }

  /// The items from `first` on of each, in turn.
  template <std::size_t first, std::size_t... place>
  static Vector interleaved(Vector a, Vector b, std::index_sequence<place...> /*places*/) {
    return __builtin_shufflevector(a, b, (first + place / 2 + place % 2 * height)...);
  }

  /// Transposes a square: `from(i)` and `to(i)` say where each of its lines lies. Each perfect
  /// shuffle exchanges a bit of a line's number with one of a place in it.
  template <typename From, typename To>
  [[gnu::always_inline]] static void turn_square(const From& from, const To& to) {
    constexpr auto places = std::make_index_sequence<height>();
    std::array<Vector, height> lines{};
#pragma GCC unroll 16
    for (std::size_t i = 0; i < height; ++i) {
      lines[i] = load(from(i));
    }
#pragma GCC unroll 4
    for (std::size_t bit = 1; bit < height; bit *= 2) {
      const std::array<Vector, height> old = lines;
#pragma GCC unroll 8
      for (std::size_t i = 0; i < height / 2; ++i) {
        lines[2 * i] = interleaved<0>(old[i], old[i + height / 2], places);
        lines[2 * i + 1] = interleaved<height / 2>(old[i], old[i + height / 2], places);
      }
    }
#pragma GCC unroll 16
    for (std::size_t i = 0; i < height; ++i) {
      store(lines[i], to(i));
    }
  }

  void set_width(std::size_t columns) {
    columns_ = columns;
    if (items_.size() < height * columns) {
      items_.resize(height * columns);
    }
  }

  std::size_t columns_ = 0;
  std::vector<Item> items_;  ///< It never shrinks.
};

}  // namespace bagh
