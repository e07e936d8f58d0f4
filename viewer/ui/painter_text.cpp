// The painter's text: its sizes, and how it is fitted into a box.

#include <array>
#include <cmath>

#include <imgui.h>

#include "io/text.hpp"
#include "viewer/text/characters.hpp"
#include "viewer/ui/line_breaks.hpp"
#include "viewer/ui/painter.hpp"

namespace bagh::viewer {
namespace {

struct FontMeasure {
  double em;
  double line_height;
  bool bold;
};

/// In the order of `Font`.
constexpr auto font_measures = std::to_array<FontMeasure>({{13.2, 19, false},
                                                           {12.8, 18, true},
                                                           {15.3, 22, false},
                                                           {15.3, 22, true},
                                                           {22.3, 32, true},
                                                           {41.3, 58, true},
                                                           {79.3, 112, true}});

/// The sizes at which a text is tried, in turn.
constexpr std::array text_shrinks{1.0, 0.92, 0.84, 0.76};

/// Users' text can be very long, and no screen has room for more than these.
constexpr std::size_t most_bytes_in_line = 1000;
constexpr std::size_t most_bytes_in_paragraph = 20'000;

Texture white_texture(Display& display, const SetLine& line) {
  std::vector<unsigned char> rgba(4 * line.ink.size(), 255);
  for (std::size_t i = 0; i < line.ink.size(); ++i) {
    rgba[4 * i + 3] = line.ink[i];
  }
  return display.make_texture(rgba.data(), line.width, line.height);
}

/// A caption is one line.
std::string caption_of(std::string_view text) {
  std::string words(text);
  std::ranges::replace(words, '\n', ' ');
  return printable(words);
}

}  // namespace

double line_height(Font font) {
  return font_measures.at(static_cast<std::size_t>(font)).line_height;
}

Type Painter::type_of(Font font, double shrink) const {
  const FontMeasure& measure = font_measures.at(static_cast<std::size_t>(font));
  return {measure.em * shrink * scale_, measure.bold};
}

bool Painter::fits(std::string_view text, Type type, double width) const {
  return typesetter_.width_of(text, type) <= width * scale_ + 1;
}

std::vector<std::string_view> Painter::wrap(std::string_view text, Type type, double width) const {
  return break_lines(text, [&](std::string_view line) { return fits(line, type, width); });
}

std::vector<std::string_view> Painter::lines_of(std::string_view text, Font font,
                                                double width) const {
  return wrap(text, type_of(font), width);
}

double Painter::width_of(std::string_view text, Font font) const {
  return typesetter_.width_of(first_bytes(text, most_bytes_in_paragraph), type_of(font)) / scale_;
}

double Painter::height_of(std::string_view text, Font font, double width) const {
  const std::string shown = keep_moves_whole(first_bytes(trim(text), most_bytes_in_paragraph));
  const std::size_t lines = shown.empty() ? 0 : lines_of(shown, font, width).size();
  return static_cast<double>(lines) * line_height(font);
}

void Painter::draw_line_of_text(Rect box, std::string_view line, Type type,
                                const TextStyle& style) {
  const bool shows = ImGui::IsRectVisible(to_pixels(box.at(0, -0.5)), to_pixels(box.at(1, 1.5)));
  if (line.empty() || !shows) {
    return;
  }
  const auto [entry, is_new] =
      lines_.try_emplace({std::hash<std::string_view>()(line),
                          static_cast<int>(type.em_pixels * 64), static_cast<int>(type.bold)});
  Raster& raster = entry->second;
  if (is_new) {
    const SetLine set = typesetter_.set(line, type);
    raster.texture = white_texture(display_, set);
    raster.pixels = {static_cast<double>(set.width), static_cast<double>(set.height)};
    raster.baseline = set.baseline;
  }
  raster.last_used = frame_;
  // The capitals are in the middle of the box.
  constexpr double capital_height = 0.72;
  const double spare = box.w - raster.pixels.x / scale_;
  const double rise = (raster.baseline - type.em_pixels * capital_height / 2) / scale_;
  draw_raster(raster,
              to_pixels({box.x + spare * static_cast<int>(style.align) / 2, box.centre().y - rise}),
              style.colour);
}

void Painter::bare_text(Vec2 left_middle, std::string_view text, Colour colour) {
  const Rect box{left_middle.x, left_middle.y - 10, width_of(text, Font::body), 20};
  draw_line_of_text(box, text, type_of(Font::body), {Font::body, colour});
}

void Painter::text(Rect box, std::string_view text, const TextStyle& style) {
  const std::string line = caption_of(first_bytes(text, most_bytes_in_line));
  describe(box, line);
  for (const double shrink : text_shrinks) {
    if (const Type type = type_of(style.font, shrink); fits(line, type, box.w)) {
      draw_line_of_text(box, line, type, style);
      return;
    }
  }
  // Words that are cut anyway may as well be easy to read.
  const Type type = type_of(style.font);
  captions_.back().is_cut = true;
  draw_line_of_text(
      box, shortened(line, [&](std::string_view start) { return fits(start, type, box.w); }), type,
      style);
}

double Painter::paragraph(Rect box, std::string_view text, const TextStyle& style) {
  const std::string_view start = first_bytes(trim(text), most_bytes_in_paragraph);
  describe(box, caption_of(start));
  if (start.empty()) {
    return 0;
  }
  const std::string shown = keep_moves_whole(start);
  Type type;
  double step = 0;
  std::size_t room = 0;
  std::vector<std::string_view> lines;
  for (const double shrink : text_shrinks) {
    type = type_of(style.font, shrink);
    step = line_height(style.font) * shrink;
    room = static_cast<std::size_t>(std::max((box.h + 1) / step, 0.0));
    lines = wrap(shown, type, box.w);
    if (lines.size() <= room) {
      break;
    }
  }
  const bool is_cut = lines.size() > room;
  captions_.back().is_cut = is_cut;
  lines.resize(std::min(lines.size(), room));
  std::string last;
  if (is_cut && !lines.empty()) {
    last = shortened(lines.back(), [&](std::string_view line) { return fits(line, type, box.w); });
    lines.back() = last;
  }
  Rect rest = box;
  for (const std::string_view line : lines) {
    draw_line_of_text(rest.take_top(step), line, type, style);
  }
  return rest.y - box.y;
}

}  // namespace bagh::viewer
