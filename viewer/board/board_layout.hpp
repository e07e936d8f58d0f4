// Where a board's points fall on the screen, worked out from their coordinates alone.
#pragma once

#include <optional>
#include <vector>

#include "engine/rules/board.hpp"
#include "viewer/platform/geometry.hpp"

namespace bagh::viewer {

class BoardLayout {
 public:
  /// The board is drawn on a slab, the largest square that fits the box.
  BoardLayout(const Board& board, Rect box);

  const Board& board() const { return *board_; }
  Rect slab() const { return slab_; }
  Vec2 operator[](Point point) const { return places_[index_of(point)]; }
  /// A piece's width. It is less where the points crowd together.
  double piece_size(Point point) const { return sizes_[index_of(point)]; }
  double largest_piece() const;
  Rect piece_box(Point point) const { return Rect::square((*this)[point], piece_size(point)); }

  /// The point that a click at that place means.
  std::optional<Point> point_at(Vec2 place) const;
  /// The point that an arrow key leads to; `from` itself at the edge.
  Point neighbour(Point from, Vec2 direction) const;

 private:
  void spread(double margin);
  void size_pieces();

  const Board* board_;
  Rect slab_;
  std::vector<Vec2> places_;
  std::vector<double> sizes_;
};

}  // namespace bagh::viewer
