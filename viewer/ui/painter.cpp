#include "viewer/ui/painter.hpp"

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

}  // namespace

void Painter::prepare_frame() {
  typesetter_.set_language(language_.tag());
  const Vec2 pixels = display_.pixels();
  const Vec2 least = pixels.y > pixels.x ? least_tall_canvas : least_canvas;
  // In steps, so that a resize seldom renders the text and the drawings again.
  const double most = std::min(pixels.x / least.x, pixels.y / least.y);
  const double scale = std::clamp(std::floor(most * 40 + 1e-6) / 40, 0.25, 6.0);
  if (scale != scale_) {
    scale_ = scale;
    pictures_.clear();
    lines_.clear();
  }
  canvas_ = {0, 0, pixels.x / scale, pixels.y / scale};
  drop_unused(pictures_);
  drop_unused(lines_);
  ++frame_;
  captions_.clear();
}

void Painter::drop_unused(Rasters& rasters) const {
  constexpr double most_pixels = 20e6;
  constexpr std::size_t most_rasters = 1000;
  double pixels = 0;
  for (const auto& [key, raster] : rasters) {
    pixels += raster.pixels.x * raster.pixels.y;
  }
  if (pixels > most_pixels || rasters.size() > most_rasters) {
    std::erase_if(rasters, [&](const auto& each) { return each.second.last_used < frame_; });
  }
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
      pictures_.try_emplace({std::hash<std::string_view>()(svg), width, height});
  Raster& raster = entry->second;
  if (is_new) {
    raster.texture = display_.rasterise(svg, width, height);
    raster.pixels = {size.x, size.y};
  }
  raster.last_used = frame_;
  draw_raster(raster, to_pixels(box.centred(box.w * zoom, box.h * zoom).at(0, 0)), tint, zoom);
}

void Painter::draw_raster(const Raster& raster, ImVec2 corner, Colour tint, double zoom) {
  if (raster.texture) {
    const ImVec2 first = snapped(corner);
    const ImVec2 last(first.x + static_cast<float>(raster.pixels.x * zoom),
                      first.y + static_cast<float>(raster.pixels.y * zoom));
    draw_list().AddImage(texture_id(raster.texture.get()), first, last, {0, 0}, {1, 1},
                         packed(tint));
  }
}

void Painter::icon(Icon icon, Vec2 centre, double size, Colour colour) {
  picture(svg_of(icon), Rect::square(centre, size), colour);
}

void Painter::clipped(Rect box, const std::function<void()>& draw) {
  draw_list().PushClipRect(to_pixels(box.at(0, 0)), to_pixels(box.at(1, 1)), true);
  draw();
  draw_list().PopClipRect();
}

}  // namespace bagh::viewer
