#include "viewer/explorer/value_graph.hpp"

#include "analysis/review/summary.hpp"
#include "analysis/words/game_words.hpp"
#include "engine/records/record.hpp"

namespace bagh::viewer {
namespace {

Colour colour_of(Value value) {
  return value.winner == Winner::tigers ? colours::bad : colours::saffron;
}

/// The strip of the band that belongs to a ply. In a very long line, the strips overlap.
Rect strip_of(Rect band, int ply, int count) {
  const double step = band.w / count;
  return {band.x + ply * step, band.y, std::max(step, 1.0), band.h};
}

void draw_bar(Ui& ui, Rect strip, GraphPoint point, Value value) {
  Rect forced = strip.take_bottom(std::max(strip.h * point.forced, 2.0));
  const double killed = point.forced > 0 ? forced.h * point.killed / point.forced : 0;
  ui.fill(forced, value.winner == Winner::goats ? colours::good : colour_of(value));
  ui.fill(forced.take_bottom(killed), colours::ink.faded(0.45));
}

/// A line for each goat, or for every few, and each side at its own end.
void draw_scale(Ui& ui, Rect legend, Rect band, const Game& game) {
  const int most = game.captures_to_win();
  for (int kills = 0; kills < most; kills += (most + 4) / 5) {
    const double y =
        band.bottom() - band.h * graph_point(game, Position(), Value::draw(kills)).forced;
    ui.fill({band.x, y, band.w, 1}, colours::white.faded(0.22));
    ui.text(Rect::around({legend.right() - 9, y}, 18, 12), std::to_string(kills),
            {Font::label, colours::faint, Align::centre});
  }
  ui.picture(svg_of(Drawing::tiger), Rect::square({legend.x + 9, band.y + 6}, 18));
  ui.picture(svg_of(Drawing::goat), Rect::square({legend.x + 9, band.bottom() - 8}, 18));
}

Message tip_on(const StudySession& session, int ply) {
  const Message place =
      ply == 0 ? say("explore.start")
               : format_numbered_move(session.study.record(), session.study.line()[ply]);
  return on_lines(
      {say("join.reason", {{"What", place}, {"why", words_for(session.values.graph()[ply])}}),
       say("review.legend")});
}

}  // namespace

void draw_value_graph(Ui& ui, Rect box, StudySession& session) {
  const Rect legend = box.take_left(38, 4);
  const Touch touch = ui.control(say("review.graph"), box);
  Study& study = session.study;
  const std::vector<Value>& graph = session.values.graph();
  const int count = static_cast<int>(std::min(graph.size(), study.line().size()));
  if (count == 0) {
    return;
  }
  const int stride = static_cast<int>(std::ceil(count / box.w));
  for (int ply = 0; ply < count; ply += stride) {
    const Position& position = study.tree()[study.line()[ply]].position;
    draw_bar(ui, strip_of(box, ply, count), graph_point(study.game(), position, graph[ply]),
             graph[ply]);
  }
  draw_scale(ui, legend, box, study.game());
  const double marker = strip_of(box, std::min(study.node().ply, count - 1), count).centre().x;
  ui.fill({marker - 1, box.y, 2, box.h}, colours::advice);

  if (touch.hovered) {
    const int ply =
        std::clamp(static_cast<int>((ui.pointer().x - box.x) / box.w * count), 0, count - 1);
    ui.set_tip(tip_on(session, ply));
    if (touch.held) {
      study.go_to_ply(ply);
    }
  }
}

}  // namespace bagh::viewer
