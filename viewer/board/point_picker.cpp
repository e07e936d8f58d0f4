#include "viewer/board/point_picker.hpp"

#include <utility>

#include "io/text.hpp"

namespace bagh::viewer {

std::optional<Point> PointPicker::spell(const Board& board, char letter) {
  if (is_letter(letter)) {
    spelt_.clear();
  }
  spelt_ += to_upper({&letter, 1});
  const std::optional<Point> named = board.find(spelt_);
  if (!named) {
    return std::nullopt;
  }
  // Where A1 could be the start of A10, it waits for Enter.
  for (const Point other : board.points().without(*named)) {
    if (board.name(other).starts_with(spelt_)) {
      cursor_ = named;
      return std::nullopt;
    }
  }
  spelt_.clear();
  cursor_ = cursor_ ? named : cursor_;
  return named;
}

std::optional<Point> PointPicker::update(Ui& ui, const BoardLayout& layout) {
  for (const Point point : layout.board().points()) {
    ui.landmark("point " + layout.board().name(point), layout.piece_box(point));
  }
  if (ui.pointer_pressed()) {
    cursor_.reset();
  }
  for (const auto& [key, direction] : {std::pair{Key::left, Vec2{-1, 0}},
                                       {Key::right, {1, 0}},
                                       {Key::up, {0, -1}},
                                       {Key::down, {0, 1}}}) {
    if (ui.pressed(key)) {
      ui.drop_focus();
      cursor_ = cursor_ ? layout.neighbour(*cursor_, direction)
                        : layout.point_at(layout.slab().centre()).value_or(point_at(0));
    }
  }
  if (cursor_ && (ui.pressed(Key::enter) || ui.pressed(Key::space))) {
    return cursor_;
  }
  std::optional<Point> picked;
  for (const char letter : ui.spelt()) {
    picked = spell(layout.board(), letter);
  }
  return picked;
}

void PointPicker::paint(Ui& ui, const BoardLayout& layout) const {
  if (cursor_) {
    const Rect box = layout.piece_box(*cursor_).inset(-4);
    ui.outline(box, colours::advice, corner_radius, 3);
    ui.describe(box, "cursor on " + layout.board().name(*cursor_));
  }
}

}  // namespace bagh::viewer
