// Draws shapes, pictures and text in units, at the window's scale.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "analysis/words/message.hpp"
#include "viewer/platform/display.hpp"
#include "viewer/text/typesetter.hpp"
#include "viewer/ui/art.hpp"
#include "viewer/ui/theme.hpp"

struct ImDrawList;
struct ImVec2;

namespace bagh::viewer {

/// Words on the screen, or words for a picture there.
struct Caption {
  std::string text;
  Rect box;
  bool is_cut = false;  ///< There was no room for all of the words.
};

class Painter {
 public:
  /// The language must outlive it, and may change between frames.
  Painter(Display& display, const Language& language) : display_(display), language_(language) {}

  /// The whole window.
  Rect canvas() const { return canvas_; }
  bool is_tall() const { return canvas_.h > canvas_.w; }
  /// Pixels to a unit.
  double scale() const { return scale_; }

  std::string text_of(const Message& words) const { return language_.text_of(words); }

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
  /// Nothing that `draw` draws shows outside the box.
  void clipped(Rect box, const std::function<void()>& draw);

  // Text is never markup or a format, so users' text needs no escaping.

  // Text that is too large for its box is set smaller, and cut short only if that is not enough.

  /// One line in the middle of the box's height.
  void text(Rect box, const Message& words, const TextStyle& style = {});
  /// Wrapped from the top of the box, with no move parted from its number. Returns the height used.
  double paragraph(Rect box, const Message& words, const TextStyle& style = {});
  /// One line of body text, whatever its length, and with no caption.
  void bare_text(Vec2 left_middle, std::string_view text, Colour colour = colours::text);
  double width_of(const Message& words, Font font) const;
  double height_of(const Message& words, Font font, double width) const;
  std::vector<std::string_view> lines_of(std::string_view text, Font font, double width) const;
  /// How far along a `bare_text` a caret at that byte stands, and the byte nearest to a distance.
  double distance_to(std::string_view text, std::size_t place) const;
  std::size_t place_at(std::string_view text, double distance) const;

  /// Says in words what is pictured in the box.
  void describe(Rect box, std::string words) { captions_.push_back({std::move(words), box}); }
  /// All that the latest frame says.
  const std::vector<Caption>& captions() const { return captions_; }

 protected:
  /// Before ImGui's frame starts.
  void prepare_frame();
  Display& display() const { return display_; }
  ImVec2 to_pixels(Vec2 place) const;
  float to_pixels(double length) const { return static_cast<float>(length * scale_); }

 private:
  struct Raster {
    Texture texture;
    std::int64_t last_used = 0;
    Vec2 pixels;
    Vec2 offset;  ///< Of a line's ink, from the start of its baseline.
  };

  /// By the hash of an SVG, and its width and height; or of a line, its type and its cut width.
  using Rasters = std::map<std::tuple<std::size_t, int, int>, Raster>;

  void drop_unused(Rasters& rasters) const;
  static void draw_raster(const Raster& raster, ImVec2 corner, Colour tint, double zoom = 1);
  Type type_of(Font font, double shrink = 1) const;
  double room_for(double width) const;
  void draw_line_of_text(Rect box, std::string_view line, Type type, const TextStyle& style);

  Display& display_;
  const Language& language_;
  Typesetter typesetter_;
  Rect canvas_;
  double scale_ = 0;
  std::int64_t frame_ = 0;
  Rasters pictures_;
  Rasters lines_;
  std::vector<Caption> captions_;
};

}  // namespace bagh::viewer
