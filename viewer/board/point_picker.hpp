// Picks a point of the board from the keyboard: with the arrow keys and Enter, or by its name.
#pragma once

#include <optional>
#include <string>

#include "viewer/board/board_layout.hpp"
#include "viewer/ui/ui.hpp"

namespace bagh::viewer {

class PointPicker {
 public:
  /// The point picked in this frame. Keys that a screen has already used do not count.
  std::optional<Point> update(Ui& ui, const BoardLayout& layout);
  void paint(Ui& ui, const BoardLayout& layout) const;

 private:
  std::optional<Point> spell(const Board& board, char letter);

  std::optional<Point> cursor_;
  std::string spelt_;
};

}  // namespace bagh::viewer
