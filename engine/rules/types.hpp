// The small value types that every layer speaks in: sides, points, moves and positions.
#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>

namespace bagh {

enum class Side : std::uint8_t { tigers, goats };

constexpr Side opponent(Side side) {
  return side == Side::tigers ? Side::goats : Side::tigers;
}

/// A point of the board, numbered in the game file's order.
enum class Point : std::uint8_t {};

inline constexpr int max_points = 32;
inline constexpr Point no_point{0xFF};

constexpr Point point_at(int index) {
  return static_cast<Point>(index);
}

constexpr int index_of(Point point) {
  return static_cast<int>(point);
}

/// Bit i stands for point i. Iterates in ascending order.
class PointSet {
 public:
  class Iterator {
   public:
    using value_type = Point;
    using difference_type = std::ptrdiff_t;
    using iterator_category = std::forward_iterator_tag;
    using pointer = void;
    using reference = Point;

    constexpr Iterator() = default;
    constexpr explicit Iterator(std::uint32_t rest) : rest_(rest) {}
    constexpr Point operator*() const { return point_at(std::countr_zero(rest_)); }
    constexpr Iterator& operator++() {
      rest_ &= rest_ - 1;
      return *this;
    }
    constexpr Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    constexpr bool operator==(const Iterator&) const = default;

   private:
    std::uint32_t rest_ = 0;
  };

  constexpr PointSet() = default;
  constexpr explicit PointSet(std::uint32_t bits) : bits_(bits) {}

  static constexpr PointSet of(Point point) { return PointSet(1U << index_of(point)); }
  static constexpr PointSet first(int count) {
    return PointSet(static_cast<std::uint32_t>((std::uint64_t{1} << count) - 1));
  }

  constexpr std::uint32_t bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool contains(Point point) const { return ((bits_ >> index_of(point)) & 1U) != 0; }
  constexpr PointSet with(Point point) const { return *this | of(point); }
  constexpr PointSet without(Point point) const { return *this - of(point); }

  constexpr Iterator begin() const { return Iterator(bits_); }
  static constexpr Iterator end() { return {}; }

  constexpr PointSet operator|(PointSet other) const { return PointSet(bits_ | other.bits_); }
  constexpr PointSet operator&(PointSet other) const { return PointSet(bits_ & other.bits_); }
  constexpr PointSet operator-(PointSet other) const { return PointSet(bits_ & ~other.bits_); }
  constexpr auto operator<=>(const PointSet&) const = default;

 private:
  std::uint32_t bits_ = 0;
};

/// The goats that stand on top of others. A pile's lowest goat is not among them.
class Piles {
 public:
  static constexpr int max_height = 32;

  constexpr PointSet points() const {
    return planes_[0] | planes_[1] | planes_[2] | planes_[3] | planes_[4];
  }
  constexpr bool empty() const { return points().empty(); }

  /// How many goats stand above the lowest one on that point.
  constexpr int above(Point point) const {
    int count = 0;
    for (std::size_t bit = 0; bit < planes_.size(); ++bit) {
      count |= planes_[bit].contains(point) ? 1 << bit : 0;
    }
    return count;
  }
  /// The same on all points together.
  constexpr int above() const {
    int count = 0;
    for (std::size_t bit = 0; bit < planes_.size(); ++bit) {
      count += planes_[bit].size() << bit;
    }
    return count;
  }

  /// `above` is less than `max_height`.
  constexpr Piles with(Point point, int above) const {
    Piles piles;
    for (std::size_t bit = 0; bit < planes_.size(); ++bit) {
      piles.planes_[bit] =
          ((above >> bit) & 1) != 0 ? planes_[bit].with(point) : planes_[bit].without(point);
    }
    return piles;
  }
  /// Without the top goat of the pile on that point.
  constexpr Piles lowered(Point point) const { return with(point, above(point) - 1); }

  /// 0 if there is no pile.
  constexpr std::uint64_t hash() const {
    std::uint64_t mixed = 0;
    for (const PointSet plane : planes_) {
      mixed = (mixed + plane.bits()) * 0xD6E8FEB86659FD93U;
    }
    return mixed;
  }

  constexpr auto operator<=>(const Piles&) const = default;

 private:
  std::array<PointSet, 5> planes_{};  ///< Plane i has the points whose count has bit i set.
};

/// A placement has no `from`, and only a kill has a `victim`.
struct Move {
  Point from = no_point;
  Point to = no_point;
  Point victim = no_point;

  static constexpr Move placement(Point to) { return {no_point, to, no_point}; }
  static constexpr Move step(Point from, Point to) { return {from, to, no_point}; }
  static constexpr Move kill(Point from, Point to, Point victim) { return {from, to, victim}; }

  constexpr bool is_placement() const { return from == no_point; }
  constexpr bool is_kill() const { return victim != no_point; }
  constexpr auto operator<=>(const Move&) const = default;
};

/// Invariant: the goats on the board, in the shed and killed add up to the game's goats.
struct Position {
  PointSet tigers;
  PointSet goats;  ///< The points with a lone goat or a pile.
  Side to_move = Side::goats;
  int shed = 0;
  int killed = 0;
  Piles piles{};

  /// How many goats stand on the point.
  constexpr int height(Point point) const {
    return goats.contains(point) ? 1 + piles.above(point) : 0;
  }
  constexpr int goats_on_board() const { return goats.size() + piles.above(); }
  /// Takes away a lone goat, or the top one of a pile.
  constexpr void lift_goat(Point point) {
    if (piles.points().contains(point)) {
      piles = piles.lowered(point);
    } else {
      goats = goats.without(point);
    }
  }
  /// `height` is from 0 to `Piles::max_height`.
  constexpr void set_height(Point point, int height) {
    goats = height > 0 ? goats.with(point) : goats.without(point);
    piles = piles.with(point, height > 0 ? height - 1 : 0);
  }
  constexpr PointSet occupied() const { return tigers | goats; }
  constexpr PointSet pieces(Side side) const { return side == Side::tigers ? tigers : goats; }
  constexpr auto operator<=>(const Position&) const = default;
};

/// A game is drawn when a position, with the same side to move, stands this many times.
inline constexpr int repetitions_to_draw = 3;

/// The same on every machine, as the computer's seeded moves depend on it.
constexpr std::uint64_t hash_of(const Position& position) {
  const std::uint64_t board =
      (std::uint64_t{position.tigers.bits()} << 32U) | position.goats.bits();
  const auto rest =
      static_cast<std::uint64_t>(position.shed) * 2 + static_cast<unsigned>(position.to_move);
  const std::uint64_t mixed = board * 0x9E3779B97F4A7C15U + rest * 0xC2B2AE3D27D4EB4FU +
                              (position.piles.empty() ? 0 : position.piles.hash());
  return mixed ^ (mixed >> 32U);
}

}  // namespace bagh

template <>
struct std::hash<bagh::Position> {
  std::size_t operator()(const bagh::Position& position) const noexcept {
    return static_cast<std::size_t>(bagh::hash_of(position));
  }
};
