#include "viewer/explorer/move_values.hpp"

#include <array>

#include <fmt/format.h>

#include "engine/notation/notation.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

Colour colour_for(const MoveLabel& label) {
  constexpr std::array tones{colours::good, colours::even, colours::saffron, colours::bad};
  return tones.at(static_cast<std::size_t>(label.tone));
}

/// On the last stretch of the move's line, so that moves to one point do not cover each other.
Vec2 badge_place(const BoardLayout& layout, Move move) {
  if (move.is_placement()) {
    return layout[move.to];
  }
  const Vec2 back = layout[move.is_kill() ? move.victim : move.from] - layout[move.to];
  return layout[move.to] + back.unit() * std::min(back.length() * 0.36, 52.0);
}

}  // namespace

void draw_label(Ui& ui, Rect row, const MoveLabel& label) {
  const Colour colour = colour_for(label);
  const Rect badge = row.take_left(54, 10).centred(54, 21);
  ui.fill(badge, colour, badge.h);
  ui.text(badge, label.badge, {Font::label, colours::ink, Align::centre});
  ui.text(row, label.cost.empty() ? label.words : heading(label.cost), {Font::body, colour});
}

std::optional<Move> draw_move_badges(Ui& ui, const BoardLayout& layout, const StudySession& session,
                                     std::optional<Point> held) {
  const std::span<const RatedMove> moves = session.values.moves();
  std::optional<Move> hovered;
  // The best are drawn last, on top.
  for (std::size_t i = moves.size(); i-- > 0;) {
    const Move move = moves[i].move;
    if (held && held != move.from) {
      continue;
    }
    const MoveLabel label =
        label_of(session.study.node().position.to_move, moves[i].value, moves[0].value);
    const Colour colour = colour_for(label);
    const Message& text = label.badge;
    const Rect box =
        Rect::around(badge_place(layout, move), std::max(ui.width_of(text, Font::label) + 12, 26.0),
                     move.is_placement() ? 26 : 21);
    if (!move.is_placement()) {
      const Vec2 along = (layout[move.to] - box.centre()).unit();
      ui.arrow(box.centre(), layout[move.to] - along * 9, colour, 4);
    }
    ui.fill(box.inset(-1.5), colours::ink, box.h);
    ui.fill(box, colour, box.h);
    if (moves[i].value == moves[0].value && moves[0].value != moves.back().value) {
      ui.outline(box.inset(-3.5), colours::white, box.h, 2);
    }
    ui.text(box, text, {Font::label, colours::ink, Align::centre});
    hovered = ui.hovers(box) && !move.is_placement() ? move : hovered;
  }
  return hovered;
}

MovePointing draw_move_list(Ui& ui, Rect box, const StudySession& session, bool from_the_top) {
  const Message legend = say("explore.legend");
  const double legend_width = box.w - 24;
  ui.paragraph(box.take_bottom(ui.height_of(legend, Font::small, legend_width) + 1, 4).inset(12, 0),
               legend, {Font::small, colours::faint});
  const Study& study = session.study;
  const std::span<const RatedMove> moves = session.values.moves();
  MovePointing pointing;
  const auto draw_row = [&](std::size_t i, Rect row) {
    const Touch touch = list_row(ui, row, "play " + format_move(study.game(), moves[i].move));
    pointing.hovered = touch.hovered ? moves[i].move : pointing.hovered;
    pointing.clicked = touch.clicked ? moves[i].move : pointing.clicked;
    row = row.inset(12, 0);
    ui.text(row.take_left(96), format_move(study.game(), moves[i].move), {Font::strong});
    draw_label(ui, row, label_of(study.node().position.to_move, moves[i].value, moves[0].value));
  };
  list(ui, "ratings", box, moves.size(), 29, draw_row,
       from_the_top ? std::optional<std::size_t>(0) : std::nullopt);
  return pointing;
}

}  // namespace bagh::viewer
