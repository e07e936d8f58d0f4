// The painter's text: its sizes, and how it is fitted into a box.

#include <algorithm>
#include <array>
#include <cmath>

#include <imgui.h>

#include "io/text.hpp"
#include "viewer/text/characters.hpp"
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
constexpr std::array text_shrinks{1.0, 0.92, 0.84, 0.76, 0.68};

/// Users' text can be very long, and no screen has room for more than these.
constexpr std::size_t most_bytes_in_line = 1000;
constexpr std::size_t most_bytes_in_paragraph = 20'000;

std::string_view first_bytes(std::string_view text, std::size_t most) {
  constexpr std::size_t longest_code_point = 4;
  return text.size() <= most
             ? text
             : text.substr(
                   0, previous_code_point(text.substr(0, most + longest_code_point), most + 1));
}

/// A caption is one line.
std::string caption_of(std::string_view text, std::size_t most_bytes) {
  std::string words(first_bytes(text, most_bytes));
  std::ranges::replace(words, '\n', ' ');
  return printable(words);
}

bool ends_with_move_number(std::string_view text) {
  const std::size_t digit = text.find_last_not_of('.');
  if (!text.ends_with('.') || digit == std::string_view::npos || !is_digit(text[digit])) {
    return false;
  }
  // A sentence may end with a point's name.
  const std::size_t before = text.find_last_not_of("0123456789", digit);
  return before == std::string_view::npos || !is_letter(text[before]);
}

/// Makes the space in "12. C3" and in "12... A1B1" one at which no line breaks.
std::string keep_moves_whole(std::string_view text) {
  std::string kept;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool is_before_move =
        text[i] == ' ' && i + 2 < text.size() && is_letter(text[i + 1]) && is_digit(text[i + 2]);
    kept += is_before_move && ends_with_move_number(kept) ? no_break_space : text.substr(i, 1);
  }
  return kept;
}

/// Printable, but for its newlines.
std::string paragraph_of(std::string_view text) {
  std::string shown;
  text = first_bytes(trim(text), most_bytes_in_paragraph);
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;) {
    shown += printable(text.substr(0, end)) + '\n';
    text.remove_prefix(end + 1);
  }
  return keep_moves_whole(shown + printable(text));
}

}  // namespace

double line_height(Font font) {
  return font_measures.at(static_cast<std::size_t>(font)).line_height;
}

Type Painter::type_of(Font font, double shrink) const {
  const FontMeasure& measure = font_measures.at(static_cast<std::size_t>(font));
  return {measure.em * shrink * scale_, measure.bold};
}

/// In pixels, with one to spare for rounding.
double Painter::room_for(double width) const {
  return width * scale_ + 1;
}

std::vector<std::string_view> Painter::lines_of(std::string_view text, Font font,
                                                double width) const {
  return typesetter_.lines_of(text, type_of(font), room_for(width));
}

double Painter::width_of(const Message& words, Font font) const {
  return typesetter_.width_of(caption_of(text_of(words), most_bytes_in_paragraph), type_of(font)) /
         scale_;
}

double Painter::height_of(const Message& words, Font font, double width) const {
  const std::string shown = paragraph_of(text_of(words));
  const std::size_t lines = shown.empty() ? 0 : lines_of(shown, font, width).size();
  return static_cast<double>(lines) * line_height(font);
}

double Painter::distance_to(std::string_view text, std::size_t place) const {
  return typesetter_.distance_to(text, type_of(Font::body), place) / scale_;
}

std::size_t Painter::place_at(std::string_view text, double distance) const {
  return typesetter_.place_at(text, type_of(Font::body), distance * scale_);
}

/// Cut short if it is wider than the box.
void Painter::draw_line_of_text(Rect box, std::string_view line, Type type,
                                const TextStyle& style) {
  const bool shows = ImGui::IsRectVisible(to_pixels(box.at(0, -0.5)), to_pixels(box.at(1, 1.5)));
  if (line.empty() || !shows) {
    return;
  }
  const double whole = typesetter_.width_of(line, type);
  // A line measured by itself may be a little wider than it was in its paragraph.
  const bool is_cut = whole > room_for(box.w) + 1;
  const double width = is_cut ? room_for(box.w) : whole;
  const std::hash<std::string_view> hash;
  const auto [entry, is_new] = lines_.try_emplace(
      {hash(line) ^ hash(language_.tag()),
       static_cast<int>(type.em_pixels * (type.bold ? -64 : 64)), static_cast<int>(width)});
  Raster& raster = entry->second;
  if (is_new) {
    Ink ink = typesetter_.ink_of(line, type, is_cut ? std::optional(width) : std::nullopt);
    raster.texture = display_.make_texture(ink.rgba.data(), ink.width, ink.height);
    raster.pixels = {static_cast<double>(ink.width), static_cast<double>(ink.height)};
    raster.offset = {static_cast<double>(ink.left), static_cast<double>(ink.top)};
  }
  raster.last_used = frame_;
  // The capitals are in the middle of the box.
  constexpr double capital_height = 0.72;
  const Vec2 start{(box.w * scale_ - width) * static_cast<int>(style.align) / 2,
                   type.em_pixels * capital_height / 2};
  draw_raster(raster, to_pixels(box.at(0, 0.5) + (start + raster.offset) * (1 / scale_)),
              style.colour);
}

void Painter::bare_text(Vec2 left_middle, std::string_view text, Colour colour) {
  const Type type = type_of(Font::body);
  const Rect box{left_middle.x, left_middle.y - 10, typesetter_.width_of(text, type) / scale_, 20};
  draw_line_of_text(box, text, type, {Font::body, colour});
}

void Painter::text(Rect box, const Message& words, const TextStyle& style) {
  const std::string line = caption_of(text_of(words), most_bytes_in_line);
  describe(box, line);
  for (const double shrink : text_shrinks) {
    const Type type = type_of(style.font, shrink);
    if (typesetter_.width_of(line, type) <= room_for(box.w)) {
      draw_line_of_text(box, line, type, style);
      return;
    }
  }
  // Words that are cut anyway may as well be easy to read.
  captions_.back().is_cut = true;
  draw_line_of_text(box, line, type_of(style.font), style);
}

double Painter::paragraph(Rect box, const Message& words, const TextStyle& style) {
  const std::string text = text_of(words);
  describe(box, caption_of(trim(text), most_bytes_in_paragraph));
  const std::string shown = paragraph_of(text);
  if (shown.empty()) {
    return 0;
  }
  Type type;
  double step = 0;
  std::size_t room = 0;
  std::vector<std::string_view> lines;
  for (const double shrink : text_shrinks) {
    type = type_of(style.font, shrink);
    step = line_height(style.font) * shrink;
    room = static_cast<std::size_t>(std::max((box.h + 1) / step, 0.0));
    lines = typesetter_.lines_of(shown, type, room_for(box.w));
    if (lines.size() <= room) {
      break;
    }
  }
  const bool is_cut = lines.size() > room;
  captions_.back().is_cut = is_cut;
  lines.resize(std::min(lines.size(), room));
  std::string last;
  if (is_cut && !lines.empty()) {
    last = std::string(lines.back()) + "…";
    lines.back() = last;
  }
  Rect rest = box;
  for (const std::string_view line : lines) {
    draw_line_of_text(rest.take_top(step), line, type, style);
  }
  return rest.y - box.y;
}

}  // namespace bagh::viewer
