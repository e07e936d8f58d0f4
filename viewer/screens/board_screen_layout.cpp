#include "viewer/screens/board_screen_layout.hpp"

#include <fmt/format.h>

#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {

BoardScreenLayout::BoardScreenLayout(const Ui& ui) {
  constexpr double bar_gap = 14;
  constexpr double column_gap = 22;
  const Rect room = ui.canvas().inset(20, 16);
  const double side = std::min(room.h - button_height - bar_gap, room.w - column_gap - 444);
  const double column_width = std::min(room.w - column_gap - side, 520.0);
  column = room.centred(side + column_gap + column_width, side + button_height + bar_gap);
  bar = column.take_top(button_height, bar_gap);
  board = column.take_left(side, column_gap);
}

BoardViewLayout BoardScreenLayout::take_pens(Ui& ui, const Game& game, const Position& position,
                                             double height) {
  constexpr double caption_height = 28;
  const double pen_height =
      std::min(height - caption_height, column.column(0, 2, gap).w / pen_shape);
  Rect pens = column.take_top(height, gap).centred(column.w, pen_height + caption_height);
  const Rect captions = pens.take_bottom(caption_height - 4, 4);
  const TextStyle style{Font::body, colours::even, Align::centre};
  ui.text(captions.column(0, 2, gap), position.shed > 0 ? "Goats in the shed" : "The shed is empty",
          style);
  ui.text(captions.column(1, 2, gap), fmt::format("Killed ({} to win)", game.captures_to_win()),
          style);
  return {board, pens.column(0, 2, gap).centred(pen_height * pen_shape, pen_height),
          pens.column(1, 2, gap).centred(pen_height * pen_shape, pen_height)};
}

void BoardScreenLayout::finish_bar(Ui& ui, Navigator& navigator, std::string_view way_back,
                                   std::string_view title, std::string_view subtitle) {
  if (button_from_left(
          ui, bar, {.label = way_back, .icon = Icon::back, .shortcut = KeyPress{Key::escape}})) {
    navigator.back();
  }
  bar.take_left(8);
  if (subtitle.empty()) {
    ui.text(bar, title, {Font::heading});
    return;
  }
  ui.text(bar.take_top(21), title, {Font::strong});
  ui.text(bar, subtitle, {Font::small, colours::faint});
}

}  // namespace bagh::viewer
