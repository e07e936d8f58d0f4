// Where a board's points fall on the screen, worked out from their coordinates alone.
#pragma once

#include <optional>
#include <vector>

#include "analysis/diagrams/board_geometry.hpp"
#include "engine/rules/board.hpp"
#include "viewer/platform/geometry.hpp"

namespace bagh::viewer {

class BoardLayout {
 public:
  /// The board is drawn on a slab, the largest square that fits the box.
  BoardLayout(const Board& board, Rect box);

  const Board& board() const { return *board_; }
  Rect slab() const { return slab_; }
  Vec2 operator[](Point point) const {
    return {spots_[index_of(point)].real(), spots_[index_of(point)].imag()};
  }
  /// The width of every piece.
  double piece_size() const { return piece_size_; }
  Rect piece_box(Point point) const { return Rect::square((*this)[point], piece_size_); }
  /// The middle of the point's name, clear of the lines and of the pieces.
  Vec2 label_place(Point point, bool is_occupied) const;

  /// The point that a click at that place means.
  std::optional<Point> point_at(Vec2 place) const;
  /// The point that an arrow key leads to; `from` itself at the edge.
  Point neighbour(Point from, Vec2 direction) const;

 private:
  void spread(const std::vector<Spot>& places, double margin);

  const Board* board_;
  Rect slab_;
  std::vector<Spot> spots_;
  double piece_size_ = 0;
};

}  // namespace bagh::viewer
