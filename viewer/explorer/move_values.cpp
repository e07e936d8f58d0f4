#include "viewer/explorer/move_values.hpp"

#include <fmt/format.h>

#include "engine/notation/notation.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

Colour colour_for(Side mover, Value value) {
  if (value.winner == Winner::draw) {
    return colours::even;
  }
  return value.winner == as_winner(mover) ? colours::good : colours::bad;
}

Message badge_text(const ExploredMove& rated) {
  const bool has_traps = rated.value.winner == Winner::draw && rated.losing_replies > 0;
  return has_traps ? fmt::format("= {}", rated.losing_replies) : badge_for(rated.value);
}

/// On the last stretch of the move's line, so that moves to one point do not cover each other.
Vec2 badge_place(const BoardLayout& layout, Move move) {
  if (move.is_placement()) {
    return layout[move.to];
  }
  const Vec2 back = layout[move.is_kill() ? move.victim : move.from] - layout[move.to];
  return layout[move.to] + back.unit() * std::min(back.length() * 0.36, 52.0);
}

void draw_rating(Ui& ui, Rect row, const Study& study, const BookMove& rated) {
  const std::string move = format_move(study.game(), rated.move);
  Rect name = row.take_left(98);
  ui.text(name.take_left(ui.width_of(move, Font::strong), 6), move, {Font::strong});
  if (!rated.mirrors.empty()) {
    ui.text(name, fmt::format("×{}", rated.mirrors.size() + 1), {Font::small, colours::faint});
  }
  const TextStyle figures{Font::small, colours::even, Align::right};
  const double width = (row.w - 62) / 2;
  if (rated.traps) {
    ui.text(row.take_right(width), say("book.traps-of", {{"odds", words_for(*rated.traps)}}),
            figures);
  }
  if (rated.room) {
    ui.text(row.take_right(rated.traps ? width : 2 * width),
            say("book.room-of", {{"odds", words_for(*rated.room)}}), figures);
  }
  const std::optional<int> kills = rated.value.forced_kills;
  ui.text(row, kills ? say("explore.goats", {{"count", *kills}}) : heading(words_for(rated.value)),
          {Font::body, colour_for(study.node().position.to_move, rated.value)});
}

}  // namespace

std::optional<Move> draw_move_badges(Ui& ui, const BoardLayout& layout, const StudySession& session,
                                     std::optional<Point> held) {
  const std::span<const ExploredMove> moves = session.values.moves();
  std::optional<Move> hovered;
  // The best are drawn last, on top.
  for (std::size_t i = moves.size(); i-- > 0;) {
    const Move move = moves[i].move;
    if (held && held != move.from) {
      continue;
    }
    const Colour colour = colour_for(session.study.node().position.to_move, moves[i].value);
    const Message text = badge_text(moves[i]);
    const Rect box =
        Rect::around(badge_place(layout, move), std::max(ui.width_of(text, Font::label) + 12, 26.0),
                     move.is_placement() ? 26 : 21);
    if (!move.is_placement()) {
      const Vec2 along = (layout[move.to] - box.centre()).unit();
      ui.arrow(box.centre(), layout[move.to] - along * 9, colour, 4);
    }
    ui.fill(box.inset(-1.5), colours::ink, box.h);
    ui.fill(box, colour, box.h);
    if (moves[i].value == moves[0].value && moves[i].value.winner != Winner::draw) {
      ui.outline(box.inset(-3.5), colours::white, box.h, 2);
    }
    ui.text(box, text, {Font::label, colours::ink, Align::centre});
    hovered = ui.hovers(box) && !move.is_placement() ? move : hovered;
  }
  return hovered;
}

MovePointing draw_move_list(Ui& ui, Rect box, const StudySession& session, bool from_the_top) {
  const TextStyle legend{Font::small, colours::faint, Align::centre};
  if (const std::optional<Value> value = session.values.value();
      value && value->winner == Winner::draw) {
    ui.text(box.take_bottom(17), say("explore.room-legend"), legend);
    if (value->forced_kills) {
      ui.text(box.take_bottom(17), say("explore.goats-legend"), legend);
    }
  }
  ui.text(box.take_bottom(17, 4), say("explore.badge-legend"), legend);

  const Study& study = session.study;
  const std::span<const BookMove> moves = session.values.ranking();
  MovePointing pointing;
  const auto draw_row = [&](std::size_t i, Rect row) {
    const Touch touch = list_row(ui, row, "play " + format_move(study.game(), moves[i].move));
    pointing.hovered = touch.hovered ? moves[i].move : pointing.hovered;
    pointing.clicked = touch.clicked ? moves[i].move : pointing.clicked;
    draw_rating(ui, row.inset(12, 0), study, moves[i]);
    if (touch.hovered && moves[i].room) {
      ui.set_tip(explain(study.game(), moves[i]));
    }
  };
  list(ui, "ratings", box, moves.size(), 29, draw_row,
       from_the_top ? std::optional<std::size_t>(0) : std::nullopt);
  return pointing;
}

}  // namespace bagh::viewer
