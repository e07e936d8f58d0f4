// The layout of every screen that has a board: a bar on top, and a column to the board's right, or
// below the board in a tall window.
#pragma once

#include <optional>
#include <string_view>

#include "viewer/app/navigator.hpp"
#include "viewer/board/scenery.hpp"

namespace bagh::viewer {

struct BoardScreenLayout {
  explicit BoardScreenLayout(const Ui& ui);

  /// Takes the shed and the mouth, with their captions, from the top of the column. In a tall
  /// window they go beside the board, which moves to make room.
  BoardViewLayout take_pens(Ui& ui, const Game& game, const Position& position, double height);
  /// Takes that height from the foot of the column, or in a tall window its right half.
  Rect take_aside(double height);
  /// Fills what buttons have left of the bar. Call it after the board, so that Escape first puts
  /// down a piece in hand.
  void finish_bar(Ui& ui, Navigator& navigator, const Message& way_back, const Message& title,
                  const Message& subtitle = {});

  Rect bar;
  Rect board;
  Rect column;

 private:
  /// Only a tall window has one: a row above the bar, for the way back and the title.
  std::optional<Rect> heading_;
};

}  // namespace bagh::viewer
