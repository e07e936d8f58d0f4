// Finds a message a place where it hides no button, and as little else as it can.

#include <limits>

#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

constexpr Vec2 bubble_padding{14, 9};
constexpr double bubble_icon_size = 19;

double area_hidden(Rect box, const std::vector<Caption>& things) {
  double area = 0;
  for (const Caption& thing : things) {
    area += box.overlap(thing.box).area();
  }
  return area;
}

/// Starts at which a length lies within `least` and `most`: the one wanted, and those that put it
/// just before or just after a thing in the way.
std::vector<double> starts_to_try(double wanted, double length, double least, double most,
                                  const std::vector<std::pair<double, double>>& things) {
  constexpr double clearance = 3;
  std::vector<double> starts{wanted, least, most};
  for (const auto& [first, last] : things) {
    starts.insert(starts.end(), {first - clearance - length, last + clearance});
  }
  for (double& start : starts) {
    start = std::max(least, std::min(start, most - length));
  }
  std::ranges::sort(starts);
  starts.erase(std::ranges::unique(starts).begin(), starts.end());
  return starts;
}

struct BubblePlace {
  Rect box;
  double cost = std::numeric_limits<double>::infinity();
};

BubblePlace best_place(const Ui& ui, Rect wanted) {
  const Rect room = ui.canvas().inset(8);
  std::vector<Caption> in_the_way = ui.controls();
  in_the_way.insert(in_the_way.end(), ui.messages().begin(), ui.messages().end());
  std::vector<std::pair<double, double>> columns;
  std::vector<std::pair<double, double>> rows;
  for (const Caption& thing : in_the_way) {
    columns.emplace_back(thing.box.x, thing.box.right());
    rows.emplace_back(thing.box.y, thing.box.bottom());
  }
  BubblePlace best;
  const std::vector<double> lefts =
      starts_to_try(wanted.x, wanted.w, room.x, room.right(), columns);
  for (const double top : starts_to_try(wanted.y, wanted.h, room.y, room.bottom(), rows)) {
    for (const double left : lefts) {
      const Rect box{left, top, wanted.w, wanted.h};
      // Any distance is better than the smallest part of a button.
      double cost = (box.centre() - wanted.centre()).length();
      cost += cost < best.cost ? 1e4 * area_hidden(box, in_the_way) : 0;
      best = cost < best.cost ? BubblePlace{box, cost} : best;
    }
  }
  return best;
}

}  // namespace

void bubble(Ui& ui, Vec2 centre, const Message& text, Icon icon, Colour colour) {
  const double lead = icon == Icon::none ? 0 : bubble_icon_size + gap;
  BubblePlace best;
  for (const double most_width : {640.0, 480.0, 300.0}) {
    const double width = std::min(ui.width_of(text, Font::body) + 2, most_width);
    const double height = std::min(ui.height_of(text, Font::body, width), ui.canvas().h / 3);
    BubblePlace place = best_place(
        ui, Rect::around(centre, width + lead, height).inset(-bubble_padding.x, -bubble_padding.y));
    // More lines hide more of the board.
    place.cost += 2 * height;
    best = place.cost < best.cost ? place : best;
  }
  ui.note_message(ui.text_of(text), best.box);
  ui.fill(best.box, colours::sky.faded(0.97), corner_radius);
  ui.outline(best.box, colour, corner_radius, 1.5);
  Rect inside = best.box.inset(bubble_padding.x, bubble_padding.y);
  if (icon != Icon::none) {
    ui.icon(icon, inside.take_left(bubble_icon_size, gap).centre(), bubble_icon_size, colour);
  }
  ui.paragraph(inside, text);
}

}  // namespace bagh::viewer
