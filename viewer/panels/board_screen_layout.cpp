#include "viewer/panels/board_screen_layout.hpp"

#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

constexpr double bar_gap = 14;
constexpr double pen_caption_height = 28;
/// In a tall window.
constexpr double side_pen_width = 140;

/// Returns the room above the caption.
Rect caption_pen(Ui& ui, Rect box, const Message& caption) {
  const double height = std::min(box.h - pen_caption_height, box.w / pen_shape);
  Rect pen = box.centred(box.w, height + pen_caption_height);
  ui.text(pen.take_bottom(pen_caption_height - 4, 4), caption,
          {Font::body, colours::even, Align::centre});
  return pen.centred(height * pen_shape, height);
}

}  // namespace

BoardScreenLayout::BoardScreenLayout(const Ui& ui) {
  const Rect room = ui.canvas().inset(20, 16);
  if (ui.is_tall()) {
    constexpr double least_column_height = 470;
    column = room.centred(std::min(room.w, 860.0), room.h);
    heading_ = column.take_top(button_height, gap);
    bar = column.take_top(button_height, bar_gap);
    const double side =
        std::min(column.w - side_pen_width - gap, column.h - bar_gap - least_column_height);
    board = column.take_top(side, bar_gap).centred(side, side);
    return;
  }
  constexpr double column_gap = 22;
  const double side = std::min(room.h - button_height - bar_gap, room.w - column_gap - 444);
  const double column_width = std::min(room.w - column_gap - side, 520.0);
  column = room.centred(side + column_gap + column_width, side + button_height + bar_gap);
  bar = column.take_top(button_height, bar_gap);
  board = column.take_left(side, column_gap);
}

BoardViewLayout BoardScreenLayout::take_pens(Ui& ui, const Game& game, const Position& position,
                                             double height) {
  Rect shed;
  Rect mouth;
  if (heading_) {
    mouth = {column.x, board.y, column.w, board.h};
    board = mouth.take_left(board.w, gap);
    shed = mouth.take_top(mouth.h / 2);
  } else {
    mouth = column.take_top(height, gap);
    shed = mouth.take_left((mouth.w - gap) / 2, gap);
  }
  const Message of_shed = position.shed > 0 ? say("board.shed-pen") : say("board.empty-shed");
  return {board, caption_pen(ui, shed, game.has_piles() ? say("board.goats-left") : of_shed),
          caption_pen(ui, mouth, say("board.killed-pen", {{"count", game.captures_to_win()}}))};
}

Rect BoardScreenLayout::take_aside(double height) {
  return heading_ ? column.take_right((column.w - gap) / 2, gap) : column.take_bottom(height, gap);
}

void BoardScreenLayout::finish_bar(Ui& ui, Navigator& navigator, const Message& way_back,
                                   const Message& title, const Message& subtitle) {
  Rect& row = heading_ ? *heading_ : bar;
  if (button_from_left(
          ui, row, {.label = way_back, .icon = Icon::back, .shortcut = KeyPress{Key::escape}})) {
    navigator.back();
  }
  row.take_left(8);
  if (subtitle.empty()) {
    ui.text(row, title, {Font::heading});
    return;
  }
  ui.text(row.take_top(21), title, {Font::strong});
  ui.text(row, subtitle, {Font::small, colours::faint});
}

}  // namespace bagh::viewer
