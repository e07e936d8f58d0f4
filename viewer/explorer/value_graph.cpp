#include "viewer/explorer/value_graph.hpp"

#include "engine/records/record.hpp"

namespace bagh::viewer {
namespace {

/// From 1 for a tigers' win at hand to -1 for a goats'.
double graph_height(Value value) {
  if (value.winner == Winner::draw) {
    return 0;
  }
  const double nearness = 1 - std::min(value.plies.value_or(60), 60) / 100.0;
  return value.winner == Winner::tigers ? nearness : -nearness;
}

}  // namespace

void draw_value_graph(Ui& ui, Rect box, Study& study) {
  const Rect legend = box.take_left(26, 6);
  ui.picture(svg_of(Drawing::tiger), Rect::square(legend.at(0.5, 0.24), 24));
  ui.picture(svg_of(Drawing::goat), Rect::square(legend.at(0.5, 0.76), 24));
  ui.fill(Rect::around(box.centre(), box.w, 1), colours::white.faded(0.25));
  const Touch touch = ui.control("graph", box);

  const std::vector<Value>& values = study.graph();
  const int count = static_cast<int>(std::min(values.size(), study.line().size()));
  if (count == 0) {
    return;
  }
  const double step = box.w / count;
  // In a very long line, a bar stands for several plies.
  const int stride = static_cast<int>(std::ceil(1 / step));
  for (int ply = 0; ply < count; ply += stride) {
    const double height = graph_height(values[ply]) * box.h / 2;
    const Colour colour = height > 0 ? colours::saffron : colours::text;
    ui.fill({box.x + ply * step, box.centre().y - std::max(height, 1.0),
             step * stride - (step > 4 ? 1 : 0), std::max(std::abs(height), 2.0)},
            height == 0 ? colours::faint : colour.faded(0.85));
  }
  const double marker = box.x + (std::min(study.node().ply, count - 1) + 0.5) * step;
  ui.fill({marker - 1, box.y, 2, box.h}, colours::advice);

  if (touch.hovered) {
    const int ply = std::clamp(static_cast<int>((ui.pointer().x - box.x) / step), 0, count - 1);
    const std::string move =
        ply == 0 ? "Start" : format_numbered_move(study.record(), study.line()[ply]);
    ui.set_tip(move + ": " + describe(values[ply]));
    if (touch.held) {
      study.go_to_ply(ply);
    }
  }
}

}  // namespace bagh::viewer
