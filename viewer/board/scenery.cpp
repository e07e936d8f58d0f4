#include "viewer/board/scenery.hpp"

#include <cmath>

#include <fmt/format.h>

namespace bagh::viewer {
namespace {

/// The slab is drawn 1,000 wide.
constexpr std::string_view board_template = R"svg(<svg width="1000" height="1000">
<radialGradient id="wood" gradientUnits="userSpaceOnUse" cx="500" cy="460" r="760">
<stop offset="0" stop-color="#85502c"/><stop offset="1" stop-color="#522c17"/></radialGradient>
<rect y="8" width="1000" height="992" rx="34" fill="#25120a"/>
<rect width="1000" height="990" rx="34" fill="#44240f"/>
<rect x="11" y="11" width="978" height="968" rx="25" fill="url(#wood)" stroke="#c9984f"
 stroke-width="2.5"/>
<path d="{0}" fill="none" stroke="#2c1408" stroke-opacity="0.09" stroke-width="3"/>
<g fill="none" stroke-linecap="round" stroke-linejoin="round">
<path d="{1}" stroke="#2c1408" stroke-opacity="0.6" stroke-width="9" transform="translate(0 2)"/>
<path d="{1}" stroke="#e6c079" stroke-width="5"/></g>
<g fill="#f2d494" stroke="#44240f" stroke-width="3">{2}</g></svg>)svg";

std::string wood_grain() {
  std::string path;
  for (int i = 0; i < 34; ++i) {
    const double y = 45 + 27 * i + 11 * std::sin(i * 2.3);
    const double sway = 16 * std::sin(i * 0.45);
    path += fmt::format("M14 {0:.0f}C300 {1:.0f} 620 {2:.0f} 986 {0:.0f}", y, y + sway, y - sway);
  }
  return path;
}

void paint_count(Painter& painter, Rect pen, double down, int count, Colour colour) {
  const Font font = pen.w > 120 ? Font::figure : Font::strong;
  painter.text(Rect::around(pen.at(0.5, down), pen.w, line_height(font)), std::to_string(count),
               {font, colour, Align::centre});
}

// A stack is drawn 100 wide.
constexpr double lowest_counter = 82;
constexpr double counter_thickness = 9;

int counters_in(int height) {
  return std::min(height - 1, 4);
}

std::string svg_of_counters(int count) {
  std::string svg = R"(<svg width="100" height="110">)"
                    R"(<g stroke="#2f2621" stroke-width="2.2" stroke-linejoin="round">)";
  for (int i = 0; i < count; ++i) {
    svg += fmt::format(R"(<path d="M6 {0}v{1}a44 17 0 0 0 88 0v-{1}z" fill="{2}"/>)"
                       R"(<ellipse cx="50" cy="{0}" rx="44" ry="17" fill="#b89c72"/>)",
                       lowest_counter - counter_thickness * i, counter_thickness,
                       i % 2 == 0 ? "#f6efe3" : "#ddd0b9");
  }
  return svg + "</g></svg>";
}

void paint_pile(Painter& painter, Rect box, int height) {
  paint_stack(painter, box, height);
  const double radius = std::max(box.w * 0.2, 6.5);
  const Vec2 centre = box.at(0.14, 0.86);
  painter.disc(centre, radius + 1.5, colours::ink);
  painter.disc(centre, radius, colours::saffron);
  const Font font = radius > 13 ? Font::heading : Font::label;
  painter.text(Rect::around(centre, 44, line_height(font)), std::to_string(height),
               {font, colours::ink, Align::centre});
}

void paint_herd(Painter& painter, Rect pen, int goats) {
  painter.fill(pen.inset(pen.w * 0.04, pen.h * 0.06), colours::card, pen.w * 0.1);
  const double size = pen.w * 0.42;
  for (const double across : {0.28, 0.72}) {
    painter.picture(svg_of(Drawing::goat), Rect::square(pen.at(across, 0.3), size * 0.85),
                    Colour{0x9C8670});
  }
  painter.picture(svg_of(Drawing::goat), Rect::square(pen.at(0.5, 0.38), size * 1.25));
  paint_count(painter, pen, 0.74, goats, colours::text);
}

}  // namespace

void paint_board(Painter& painter, const BoardLayout& layout) {
  const Rect slab = layout.slab();
  const auto on_slab = [&](Point point) {
    return (layout[point] - slab.at(0, 0)) * (1000 / slab.w);
  };
  std::string lines;
  for (const Line& line : layout.board().lines()) {
    char command = 'M';
    for (const Point point : line) {
      lines += fmt::format("{}{:.1f} {:.1f}", command, on_slab(point).x, on_slab(point).y);
      command = 'L';
    }
  }
  std::string studs;
  for (const Point point : layout.board().points()) {
    studs += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="13"/>)", on_slab(point).x,
                         on_slab(point).y);
  }
  painter.picture(fmt::format(board_template, wood_grain(), lines, studs), slab);
}

void paint_point_names(Painter& painter, const BoardLayout& layout, PointSet occupied) {
  const Board& board = layout.board();
  const Rect slab = layout.slab();
  const TextStyle style{Font::label, colours::brass.faded(0.9), Align::centre};
  const bool is_grid = board.is_lettered_grid();
  std::vector<std::string> written;
  const auto write_once = [&](Vec2 place, const std::string& name) {
    if (std::ranges::find(written, name) == written.end()) {
      painter.text(Rect::around(place, 44, 16), written.emplace_back(name), style);
    }
  };
  for (const Point point : board.points()) {
    const std::string& name = board.name(point);
    const Vec2 place = layout[point];
    if (is_grid) {
      write_once({place.x, slab.at(0, 0.034).y}, name.substr(0, 1));
      write_once({slab.at(0.033, 0).x, place.y}, name.substr(1));
    } else {
      write_once(layout.label_place(point, occupied.contains(point)), name);
    }
  }
}

void paint_piece(Painter& painter, Side side, Rect box, double zoom, double opacity) {
  const Rect below = Rect::square(box.at(0.5, 0.56), box.w * (side == Side::tigers ? 1.16 : 0.98));
  painter.picture(svg_of(Drawing::glow), below, colours::black.faded(0.42 * opacity), zoom);
  painter.picture(svg_of(side), box, colours::white.faded(opacity), zoom);
}

Rect top_goat_box(Rect box, int height) {
  const double top_counter = lowest_counter - counter_thickness * (counters_in(height) - 1);
  return height > 1 ? Rect::square(box.at(0.5, top_counter / 100 - 0.3), box.w * 0.8) : box;
}

void paint_stack(Painter& painter, Rect box, int height) {
  painter.picture(svg_of(Drawing::glow), Rect::square(box.at(0.5, 0.74), box.w * 1.1),
                  colours::black.faded(0.42));
  painter.picture(svg_of_counters(counters_in(height)), {box.x, box.y, box.w, box.h * 1.1});
  painter.picture(svg_of(Drawing::goat), top_goat_box(box, height));
}

Position without_top(Position position, Point point) {
  position.tigers = position.tigers.without(point);
  position.lift_goat(point);
  return position;
}

void paint_pieces(Painter& painter, const BoardLayout& layout, const Position& position,
                  PointSet trapped) {
  for (const Side side : {Side::goats, Side::tigers}) {
    for (const Point point : position.pieces(side)) {
      const Rect box = layout.piece_box(point);
      const std::string& name = layout.board().name(point);
      if (const int height = position.height(point); height > 1) {
        paint_pile(painter, box, height);
        painter.describe(box, fmt::format("pile of {} on {}", height, name));
      } else {
        paint_piece(painter, side, box);
        painter.describe(box, (side == Side::tigers ? "tiger on " : "goat on ") + name);
      }
    }
  }
  for (const Point point : trapped& position.tigers) {
    const Rect box = layout.piece_box(point);
    const double radius = std::max(box.w * 0.18, 8.0);
    painter.picture(svg_of(Drawing::tiger), box, colours::sky.faded(0.35));
    painter.disc(box.at(0.82, 0.82), radius + 1.5, colours::ink);
    painter.disc(box.at(0.82, 0.82), radius, colours::text);
    painter.icon(Icon::lock, box.at(0.82, 0.81), radius * 1.45, colours::ink);
    painter.describe(box, "trapped on " + layout.board().name(point));
  }
}

void paint_miniature(Painter& painter, const BoardLayout& layout, const Position& position) {
  paint_board(painter, layout);
  for (const Side side : {Side::goats, Side::tigers}) {
    for (const Point point : position.pieces(side)) {
      const Rect box = layout.piece_box(point).inset(-layout.piece_size() * 0.2);
      if (position.height(point) > 1) {
        paint_pile(painter, box, position.height(point));
      } else {
        painter.picture(svg_of(side), box);
      }
    }
  }
}

void paint_move(Painter& painter, const BoardLayout& layout, Move move, Colour colour) {
  const double size = layout.piece_size();
  if (move.is_placement()) {
    painter.disc(layout[move.to], size * 0.4, colour.faded(0.25));
    painter.ring(layout[move.to], size * 0.4, colour, std::max(size * 0.06, 2.0));
    return;
  }
  const Vec2 along = (layout[move.to] - layout[move.from]).unit();
  painter.arrow(layout[move.from] + along * (layout.piece_size() * 0.36), layout[move.to],
                colour.faded(0.92), std::max(size * 0.13, 4.0));
}

void paint_marks(Painter& painter, const BoardLayout& layout, const Marks& marks) {
  for (const Point point : marks.rings) {
    painter.ring(layout[point], layout.piece_size() * 0.56, colours::bad,
                 std::max(2.0, layout.piece_size() * 0.06));
  }
  for (const Move move : marks.arrows) {
    paint_move(painter, layout, move, colours::bad);
  }
}

void paint_shed(Painter& painter, const BoardViewLayout& layout, const Game& game,
                const Position& position, bool inviting) {
  if (game.has_piles()) {
    paint_herd(painter, layout.shed, std::max(game.goats() - position.killed, 0));
    return;
  }
  const int goats = position.shed;
  painter.picture(svg_of(Drawing::shed), layout.shed);
  const Rect first = layout.waiting_goat();
  if (inviting) {
    painter.picture(svg_of(Drawing::glow), first.inset(-first.w * 0.14),
                    colours::saffron.faded(0.5));
  }
  for (int behind = 1; behind < std::min(goats, 3); ++behind) {
    painter.picture(svg_of(Drawing::goat),
                    Rect::square(first.at(behind == 1 ? 0.03 : 0.97, 0.68), first.w * 0.6),
                    Colour{0x9C8670});
  }
  if (goats > 0) {
    painter.picture(svg_of(Drawing::goat), first);
  }
  paint_count(painter, layout.shed, goats > 0 ? 0.79 : 0.64, goats, colours::text);
}

void paint_mouth(Painter& painter, const BoardViewLayout& layout, int killed, double zoom) {
  painter.picture(svg_of(Drawing::mouth), layout.mouth, colours::white, zoom);
  paint_count(painter, layout.mouth, 0.715, killed, colours::white);
}

}  // namespace bagh::viewer
