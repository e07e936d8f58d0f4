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

std::string badge_text(const ExploredMove& rated) {
  if (rated.value.winner == Winner::draw) {
    return rated.losing_replies > 0 ? fmt::format("= {}", rated.losing_replies) : "=";
  }
  const std::string side = rated.value.winner == Winner::tigers ? "T" : "G";
  return rated.value.plies ? fmt::format("{} {}", side, *rated.value.plies) : side;
}

/// On the last stretch of the move's line, so that moves to one point do not cover each other.
Vec2 badge_place(const BoardLayout& layout, Move move) {
  if (move.is_placement()) {
    return layout[move.to];
  }
  const Vec2 back = layout[move.is_kill() ? move.victim : move.from] - layout[move.to];
  return layout[move.to] + back.unit() * std::min(back.length() * 0.36, 52.0);
}

void draw_rating(Ui& ui, Rect row, const Study& study, const ExploredMove& rated) {
  const Colour colour = colour_for(study.node().position.to_move, rated.value);
  ui.text(row.take_left(106), format_move(study.game(), rated.move), {Font::strong});
  if (rated.replies > 0) {
    progress_bar(ui, row.take_right(56, gap).centred(56, 6),
                 static_cast<double>(rated.losing_replies) / rated.replies);
    ui.text(row, fmt::format("{} of {} replies lose", rated.losing_replies, rated.replies),
            {Font::small, colours::faint, Align::right});
  }
  ui.text(row, describe(rated.value), {Font::body, colour});
}

}  // namespace

std::optional<Move> draw_move_badges(Ui& ui, const BoardLayout& layout, const Study& study,
                                     std::optional<Point> held) {
  const std::span<const ExploredMove> moves = study.rated_moves();
  std::optional<Move> hovered;
  // The best are drawn last, on top.
  for (std::size_t i = moves.size(); i-- > 0;) {
    const Move move = moves[i].move;
    if (held && held != move.from) {
      continue;
    }
    const Colour colour = colour_for(study.node().position.to_move, moves[i].value);
    const std::string text = badge_text(moves[i]);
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

MovePointing draw_move_list(Ui& ui, Rect box, const Study& study, bool from_the_top) {
  MovePointing pointing;
  const auto draw_row = [&](std::size_t i, Rect row) {
    const ExploredMove& rated = study.rated_moves()[i];
    const Touch touch = list_row(ui, row, "play " + format_move(study.game(), rated.move));
    pointing.hovered = touch.hovered ? rated.move : pointing.hovered;
    pointing.clicked = touch.clicked ? rated.move : pointing.clicked;
    draw_rating(ui, row.inset(12, 0), study, rated);
  };
  list(ui, "ratings", box, study.rated_moves().size(), 29, draw_row,
       from_the_top ? std::optional<std::size_t>(0) : std::nullopt);
  return pointing;
}

}  // namespace bagh::viewer
