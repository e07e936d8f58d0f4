// Draws shapes, pictures and text in units, at the window's scale.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "viewer/platform/display.hpp"
#include "viewer/ui/art.hpp"
#include "viewer/ui/fonts.hpp"
#include "viewer/ui/theme.hpp"

struct ImDrawList;
struct ImVec2;

namespace bagh::viewer {

/// Words on the screen, or words for a picture there.
struct Caption {
  std::string text;
  Rect box;
};

class Painter {
 public:
  Painter(Display& display, Typeface typeface);

  /// The whole window.
  Rect canvas() const { return canvas_; }
  /// Pixels to a unit.
  double scale() const { return scale_; }

  void fill(Rect box, Colour colour, double radius = 0);
  void fade(Rect box, Colour top, Colour bottom);
  void outline(Rect box, Colour colour, double radius, double width);
  void disc(Vec2 centre, double radius, Colour colour);
  void ring(Vec2 centre, double radius, Colour colour, double width);
  void line(Vec2 from, Vec2 to, Colour colour, double width);
  void arrow(Vec2 from, Vec2 to, Colour colour, double width);

  /// Rasterised for the box, pixel for pixel. `zoom` stretches that, which is cheap to animate.
  void picture(std::string_view svg, Rect box, Colour tint = colours::white, double zoom = 1);
  void icon(Icon icon, Vec2 centre, double size, Colour colour);

  // Text is never markup or a format, so users' text needs no escaping.

  /// One line in the middle of the box's height, cut short to fit its width.
  void text(Rect box, std::string_view text, const TextStyle& style = {});
  /// Wrapped from the top of the box, and cut short at its bottom. Returns the height used.
  double paragraph(Rect box, std::string_view text, const TextStyle& style = {});
  double width_of(std::string_view text, Font font) const;
  double height_of(std::string_view text, Font font, double width) const;

  /// Says in words what is pictured in the box.
  void describe(Rect box, std::string words) { captions_.push_back({std::move(words), box}); }
  /// All that the latest frame says.
  const std::vector<Caption>& captions() const { return captions_; }

 protected:
  /// Before ImGui's frame starts.
  void prepare_frame();
  Display& display() const { return display_; }
  const Fonts& fonts() const { return fonts_; }
  ImVec2 to_pixels(Vec2 place) const;
  float to_pixels(double length) const { return static_cast<float>(length * scale_); }

 private:
  struct Raster {
    Texture texture;
    std::int64_t last_used = 0;
  };

  double plain_width(std::string_view shown, Font font) const;
  /// The bytes of the longest start of `shown` that fits.
  std::size_t fitting_bytes(std::string_view shown, Font font, double width) const;
  std::vector<std::string> wrap(std::string_view text, Font font, double width) const;
  void draw_line_of_text(Rect box, std::string shown, const TextStyle& style);

  Display& display_;
  Fonts fonts_;
  Rect canvas_;
  double scale_ = 0;
  std::int64_t frame_ = 0;
  /// By the hash of the SVG, and the width and height in pixels.
  std::map<std::tuple<std::size_t, int, int>, Raster> rasters_;
  std::vector<Caption> captions_;
};

}  // namespace bagh::viewer
