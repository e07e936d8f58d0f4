#include "viewer/board/piece_setter.hpp"

#include <array>
#include <utility>

#include "viewer/board/scenery.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

std::optional<Side> piece_on(const Position& position, Point point) {
  if (!position.occupied().contains(point)) {
    return std::nullopt;
  }
  return position.tigers.contains(point) ? Side::tigers : Side::goats;
}

}  // namespace

void PieceSetter::draw_brushes(Ui& ui, Rect row) {
  const std::array labels{say("edit.tigers"), say("edit.goats"), say("edit.piles")};
  const int count = makes_piles_ ? 3 : 2;
  for (int i = 0; i < count; ++i) {
    const auto brush = static_cast<Brush>(i);
    const Rect box = row.column(i, count, gap);
    brush_ = tile(ui, box, labels.at(i), brush_ == brush).clicked ? brush : brush_;
    Rect inside = box.inset(makes_piles_ ? 6 : 14);
    ui.text(makes_piles_ ? inside.take_bottom(22) : inside.take_right(inside.w - inside.h - 12),
            labels.at(i),
            {Font::strong, colours::text, makes_piles_ ? Align::centre : Align::left});
    const Rect picture = inside.centred(inside.h, inside.h);
    if (brush == Brush::piles) {
      paint_stack(ui, picture.inset(picture.w * 0.06), 3);
    } else {
      paint_piece(ui, brush == Brush::tigers ? Side::tigers : Side::goats, picture);
    }
  }
}

void PieceSetter::put(Position& position, Point point, Side piece) const {
  if (piece == Side::tigers) {
    position.tigers = position.tigers.with(point);
    position.set_height(point, 0);
    return;
  }
  position.tigers = position.tigers.without(point);
  position.set_height(point,
                      std::min(position.height(point) + 1, makes_piles_ ? Piles::max_height : 1));
}

void PieceSetter::click(Position& position, Point point) const {
  if (brush_ != Brush::piles && piece_on(position, point)) {
    position = without_top(position, point);
  } else {
    put(position, point, brush_ == Brush::tigers ? Side::tigers : Side::goats);
  }
}

void PieceSetter::handle_pointer(const Ui& ui, const BoardLayout& layout, Position& position) {
  const std::optional<Point> point = layout.point_at(ui.pointer());
  if (ui.pointer_pressed()) {
    grabbed_ = point;
  } else if (grabbed_ && !ui.pointer_down()) {
    const Point from = *std::exchange(grabbed_, std::nullopt);
    if (point == from) {
      click(position, from);
    } else if (const std::optional<Side> piece = piece_on(position, from)) {
      position = without_top(position, from);
      if (point) {
        put(position, *point, *piece);
      }
    }
  }
}

void PieceSetter::draw_board(Ui& ui, const BoardLayout& layout, Position& position) {
  handle_pointer(ui, layout, position);
  if (const std::optional<Point> point = picker_.update(ui, layout)) {
    click(position, *point);
  }
  paint_board(ui, layout);
  paint_point_names(ui, layout, position.occupied());
  const std::optional<Side> lifted = grabbed_ ? piece_on(position, *grabbed_) : std::nullopt;
  paint_pieces(ui, layout, lifted ? without_top(position, *grabbed_) : position);
  picker_.paint(ui, layout);
  if (lifted) {
    paint_piece(ui, *lifted, Rect::square(ui.pointer(), layout.piece_size()));
  }
}

}  // namespace bagh::viewer
