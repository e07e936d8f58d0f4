// A board on which pieces are put, taken off and dragged freely, under no rule.
#pragma once

#include <cstdint>
#include <optional>

#include "viewer/board/point_picker.hpp"

namespace bagh::viewer {

class PieceSetter {
 public:
  explicit PieceSetter(bool makes_piles) : makes_piles_(makes_piles) {}

  /// The choice of what a click puts down.
  void draw_brushes(Ui& ui, Rect row);
  /// Changes the position's pieces, and none of its counts.
  void draw_board(Ui& ui, const BoardLayout& layout, Position& position);

 private:
  enum class Brush : std::uint8_t { tigers, goats, piles };

  void put(Position& position, Point point, Side piece) const;
  void click(Position& position, Point point) const;
  void handle_pointer(const Ui& ui, const BoardLayout& layout, Position& position);

  bool makes_piles_;
  Brush brush_ = Brush::goats;
  PointPicker picker_;
  std::optional<Point> grabbed_;
};

}  // namespace bagh::viewer
