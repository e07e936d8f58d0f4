#include "viewer/ui/painter.hpp"

#include <cfloat>

#include "io/text.hpp"
#include "viewer/platform/imgui_version.hpp"

namespace bagh::viewer {
namespace {

ImDrawList& draw_list() {
  return *ImGui::GetWindowDrawList();
}

ImU32 packed(Colour colour) {
  const auto alpha = static_cast<ImU32>(std::clamp(colour.opacity, 0.0, 1.0) * 255);
  return IM_COL32((colour.rgb >> 16U) & 0xFFU, (colour.rgb >> 8U) & 0xFFU, colour.rgb & 0xFFU,
                  alpha);
}

ImVec2 snapped(ImVec2 pixel) {
  return {std::round(pixel.x), std::round(pixel.y)};
}

/// No screen has room for more, and users' text can be very long.
std::string shown_part(std::string_view text) {
  constexpr std::size_t most_bytes = 2000;
  return printable(text.substr(0, most_bytes));
}

}  // namespace

Painter::Painter(Display& display, Typeface typeface)
    : display_(display), fonts_(std::move(typeface)) {}

void Painter::prepare_frame() {
  const Vec2 pixels = display_.pixels();
  // In steps, so that a resize seldom renders the fonts and the drawings again.
  const double fits = std::min(pixels.x / least_canvas.x, pixels.y / least_canvas.y);
  const double scale = std::clamp(std::floor(fits * 40 + 1e-6) / 40, 0.25, 6.0);
  if (scale != scale_) {
    scale_ = scale;
    fonts_.rebuild(display_, scale);
    rasters_.clear();
  }
  canvas_ = {0, 0, pixels.x / scale, pixels.y / scale};
  constexpr double most_raster_pixels = 20e6;
  double raster_pixels = 0;
  for (const auto& [key, raster] : rasters_) {
    raster_pixels += static_cast<double>(std::get<1>(key)) * std::get<2>(key);
  }
  if (raster_pixels > most_raster_pixels) {
    std::erase_if(rasters_, [&](const auto& each) { return each.second.last_used < frame_; });
  }
  ++frame_;
  captions_.clear();
}

ImVec2 Painter::to_pixels(Vec2 place) const {
  return {to_pixels(place.x), to_pixels(place.y)};
}

void Painter::fill(Rect box, Colour colour, double radius) {
  draw_list().AddRectFilled(snapped(to_pixels(box.at(0, 0))), snapped(to_pixels(box.at(1, 1))),
                            packed(colour), to_pixels(radius));
}

void Painter::fade(Rect box, Colour top, Colour bottom) {
  draw_list().AddRectFilledMultiColor(to_pixels(box.at(0, 0)), to_pixels(box.at(1, 1)), packed(top),
                                      packed(top), packed(bottom), packed(bottom));
}

void Painter::outline(Rect box, Colour colour, double radius, double width) {
  const float thickness = std::max(1.0F, std::round(to_pixels(width)));
  const ImVec2 first = snapped(to_pixels(box.at(0, 0)));
  const ImVec2 last = snapped(to_pixels(box.at(1, 1)));
  draw_list().PathRect({first.x + thickness / 2, first.y + thickness / 2},
                       {last.x - thickness / 2, last.y - thickness / 2}, to_pixels(radius));
  stroke_path(draw_list(), packed(colour), thickness, true);
}

void Painter::disc(Vec2 centre, double radius, Colour colour) {
  draw_list().AddCircleFilled(to_pixels(centre), to_pixels(radius), packed(colour));
}

void Painter::ring(Vec2 centre, double radius, Colour colour, double width) {
  draw_list().AddCircle(to_pixels(centre), to_pixels(radius), packed(colour), 0, to_pixels(width));
}

void Painter::line(Vec2 from, Vec2 to, Colour colour, double width) {
  draw_list().PathLineTo(to_pixels(from));
  draw_list().PathLineTo(to_pixels(to));
  stroke_path(draw_list(), packed(colour), to_pixels(width), false);
}

void Painter::arrow(Vec2 from, Vec2 to, Colour colour, double width) {
  const Vec2 along = (to - from).unit();
  const Vec2 neck = to - along * (width * 2.4);
  const Vec2 wing = along.perpendicular() * (width * 1.5);
  line(from, neck, colour, width);
  draw_list().AddTriangleFilled(to_pixels(to), to_pixels(neck + wing), to_pixels(neck - wing),
                                packed(colour));
}

void Painter::picture(std::string_view svg, Rect box, Colour tint, double zoom) {
  const ImVec2 size = snapped(to_pixels(Vec2{box.w, box.h}));
  const int width = std::max(1, static_cast<int>(size.x));
  const int height = std::max(1, static_cast<int>(size.y));
  const auto [entry, is_new] =
      rasters_.try_emplace({std::hash<std::string_view>()(svg), width, height});
  Raster& raster = entry->second;
  if (is_new) {
    raster.texture = display_.rasterise(svg, width, height);
  }
  raster.last_used = frame_;
  if (raster.texture) {
    const ImVec2 corner = snapped(to_pixels(box.centred(box.w * zoom, box.h * zoom).at(0, 0)));
    const auto stretch = static_cast<float>(zoom);
    draw_list().AddImage(texture_id(raster.texture.get()), corner,
                         {corner.x + size.x * stretch, corner.y + size.y * stretch}, {0, 0}, {1, 1},
                         packed(tint));
  }
}

void Painter::icon(Icon icon, Vec2 centre, double size, Colour colour) {
  picture(svg_of(icon), Rect::square(centre, size), colour);
}

double Painter::plain_width(std::string_view shown, Font font) const {
  const Fonts::Sized sized = fonts_[font];
  return sized.font
             ->CalcTextSizeA(sized.pixels, FLT_MAX, 0, shown.data(), shown.data() + shown.size())
             .x /
         scale_;
}

std::size_t Painter::fitting_bytes(std::string_view shown, Font font, double width) const {
  const Fonts::Sized sized = fonts_[font];
  const char* rest = shown.data();
  sized.font->CalcTextSizeA(sized.pixels, to_pixels(width) + 1, 0, shown.data(),
                            shown.data() + shown.size(), &rest);
  return rest - shown.data();
}

double Painter::width_of(std::string_view text, Font font) const {
  return plain_width(shown_part(text), font);
}

std::vector<std::string> Painter::wrap(std::string_view text, Font font, double width) const {
  const std::string shown = shown_part(text);
  std::vector<std::string> lines;
  for (std::string_view rest = shown; !rest.empty();) {
    std::size_t end = fitting_bytes(rest, font, width);
    if (const std::size_t space = rest.rfind(' ', end);
        end < rest.size() && space != std::string_view::npos) {
      end = space;
    }
    end = end == 0 ? rest.size() : end;
    lines.emplace_back(rest.substr(0, end));
    rest = trim(rest.substr(end));
  }
  return lines;
}

double Painter::height_of(std::string_view text, Font font, double width) const {
  return static_cast<double>(wrap(text, font, width).size()) * line_height(font);
}

void Painter::draw_line_of_text(Rect box, std::string shown, const TextStyle& style) {
  if (fitting_bytes(shown, style.font, box.w) < shown.size()) {
    shown.resize(fitting_bytes(shown, style.font, box.w - plain_width("...", style.font)));
    shown += "...";
  }
  const Fonts::Sized sized = fonts_[style.font];
  const double spare = box.w - plain_width(shown, style.font);
  const Vec2 corner{box.x + spare * static_cast<int>(style.align) / 2,
                    box.centre().y - sized.pixels / scale_ / 2};
  draw_list().AddText(sized.font, sized.pixels, snapped(to_pixels(corner)), packed(style.colour),
                      shown.c_str());
}

void Painter::text(Rect box, std::string_view text, const TextStyle& style) {
  describe(box, shown_part(text));
  draw_line_of_text(box, captions_.back().text, style);
}

double Painter::paragraph(Rect box, std::string_view text, const TextStyle& style) {
  describe(box, shown_part(text));
  const std::vector<std::string> lines = wrap(text, style.font, box.w);
  const double step = line_height(style.font);
  Rect rest = box;
  for (std::size_t i = 0; i < lines.size() && rest.h >= step - 1; ++i) {
    const Rect row = rest.take_top(step);
    const bool cut = rest.h < step - 1 && i + 1 < lines.size();
    draw_line_of_text(row, cut ? lines[i] + " " + lines[i + 1] : lines[i], style);
  }
  return rest.y - box.y;
}

}  // namespace bagh::viewer
