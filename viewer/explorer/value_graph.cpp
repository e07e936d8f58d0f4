#include "viewer/explorer/value_graph.hpp"

#include "analysis/review/review_words.hpp"
#include "analysis/words/game_words.hpp"
#include "engine/records/record.hpp"

namespace bagh::viewer {
namespace {

constexpr double value_band_height = 36;
constexpr double room_band_height = 48;

/// From 1 for a tigers' win at hand to -1 for a goats'.
double graph_height(Value value) {
  if (value.winner == Winner::draw) {
    return 0;
  }
  const double nearness = 1 - std::min(value.plies.value_or(60), 60) / 100.0;
  return value.winner == Winner::tigers ? nearness : -nearness;
}

Colour colour_of(Side side) {
  return (side == Side::tigers ? colours::saffron : colours::text).faded(0.85);
}

/// The strip of the band that belongs to a ply. In a very long line, the strips overlap.
Rect strip_of(Rect band, int ply, int count) {
  const double step = band.w / count;
  return {band.x + ply * step, band.y, std::max(step - (step > 4 ? 1 : 0), 1.0), band.h};
}

void draw_value(Ui& ui, Rect strip, Value value) {
  const double height = graph_height(value) * strip.h / 2;
  ui.fill(
      {strip.x, strip.centre().y - std::max(height, 1.0), strip.w, std::max(std::abs(height), 2.0)},
      height == 0 ? colours::faint : colour_of(height > 0 ? Side::tigers : Side::goats));
}

/// Each side has a row, in which a move's bar reaches over the other side's reply.
void draw_room(Ui& ui, Rect strip, double reach, const ReviewedMove& move) {
  const Vec2 above = strip.take_top(8).centre();
  if (move.verdict == Verdict::blunder || move.is_narrowing()) {
    ui.disc(above, 3, move.verdict == Verdict::blunder ? colours::bad : colours::advice);
  }
  if (!move.is_lost()) {
    const Rect upper = strip.take_top(strip.h / 2 - 1, 2);
    Rect row = move.side() == Side::tigers ? upper : strip;
    row.w += reach;
    ui.fill(row, colours::white.faded(0.07));
    ui.fill(row.take_bottom(std::max(row.h * move.room.share(), 1.5)), colour_of(move.side()));
  }
}

Message tip_on(const StudySession& session, int ply) {
  const NodeId id = session.study.line()[ply];
  const ReviewedMove* const move = session.review.reviewed(id);
  const Message place =
      ply == 0 ? say("explore.start") : format_numbered_move(session.study.record(), id);
  return sentences(
      {say("join.reason", {{"What", place}, {"why", words_for(session.values.graph()[ply])}}),
       move == nullptr ? Message() : explain_room(*move)});
}

}  // namespace

double value_graph_height(const StudySession& session) {
  return value_band_height + (session.review.exact() != nullptr ? room_band_height : 0);
}

void draw_value_graph(Ui& ui, Rect box, StudySession& session) {
  Rect legend = box.take_left(38, 4);
  const Rect sides = legend.take_top(value_band_height);
  ui.picture(svg_of(Drawing::tiger), Rect::square(sides.at(0.5, 0.24), 18));
  ui.picture(svg_of(Drawing::goat), Rect::square(sides.at(0.5, 0.76), 18));
  if (legend.h > 0) {
    ui.text(legend.take_bottom(40), say("explore.room"),
            {Font::small, colours::faint, Align::centre});
  }
  Rect rooms = box;
  const Rect values = rooms.take_top(value_band_height);
  ui.fill(Rect::around(values.centre(), box.w, 1), colours::white.faded(0.25));
  const Touch touch = ui.control(say("review.graph"), box);

  Study& study = session.study;
  const std::vector<Value>& graph = session.values.graph();
  const int count = static_cast<int>(std::min(graph.size(), study.line().size()));
  if (count == 0) {
    return;
  }
  const int stride = static_cast<int>(std::ceil(count / box.w));
  for (int ply = 0; ply < count; ply += stride) {
    draw_value(ui, strip_of(values, ply, count), graph[ply]);
    if (const ReviewedMove* const move = session.review.reviewed(study.line()[ply])) {
      const bool is_answered =
          ply + 1 < count && study.tree()[move->node].position.to_move != move->side();
      draw_room(ui, strip_of(rooms, ply, count), is_answered ? box.w / count : 0, *move);
    }
  }
  const double marker = strip_of(box, std::min(study.node().ply, count - 1), count).centre().x;
  ui.fill({marker - 1, box.y, 2, value_band_height}, colours::advice);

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
