// A permutation of a board's points, and the search for those that keep its steps and jumps.
#pragma once

#include <array>
#include <vector>

#include "engine/rules/types.hpp"

namespace bagh {

class Board;

class Symmetry {
 public:
  using Images = std::array<Point, max_points>;

  /// The identity.
  Symmetry();
  /// `images` is a permutation; points past the board's last map to themselves.
  explicit Symmetry(const Images& images) : images_(images) {}

  const Images& images() const { return images_; }
  Symmetry inverse() const;
  /// The symmetry that applies this one, then `next`.
  Symmetry then(const Symmetry& next) const;

  Point operator()(Point point) const {
    return point == no_point ? point : images_[index_of(point)];
  }
  PointSet operator()(PointSet points) const;
  Piles operator()(const Piles& piles) const;
  Move operator()(Move move) const;
  Position operator()(Position position) const;

  bool operator==(const Symmetry&) const = default;

 private:
  Images images_{};
};

inline constexpr std::size_t max_symmetries = 128;

/// The identity comes first. Throws InputError past `max_symmetries`.
std::vector<Symmetry> find_symmetries(const Board& board);

}  // namespace bagh
