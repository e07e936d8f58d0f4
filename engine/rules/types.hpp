// The small value types that every layer speaks in: sides, points, moves and positions.
#pragma once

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
  PointSet goats;
  Side to_move = Side::goats;
  int shed = 0;
  int killed = 0;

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
  const std::uint64_t mixed = board * 0x9E3779B97F4A7C15U + rest * 0xC2B2AE3D27D4EB4FU;
  return mixed ^ (mixed >> 32U);
}

}  // namespace bagh

template <>
struct std::hash<bagh::Position> {
  std::size_t operator()(const bagh::Position& position) const noexcept {
    return static_cast<std::size_t>(bagh::hash_of(position));
  }
};
