// Finds a typeface among those installed, and renders it at the sizes that the window uses.
#pragma once

#include <array>
#include <filesystem>

#include "viewer/platform/display.hpp"
#include "viewer/ui/theme.hpp"

struct ImFont;

namespace bagh::viewer {

/// Both are empty if nothing was found, and then ImGui's own font stands in.
struct Typeface {
  std::filesystem::path regular;
  std::filesystem::path bold;
};

/// Asks Fontconfig for Inter, or else for the best of the common sans-serif faces.
Typeface find_typeface();

class Fonts {
 public:
  struct Sized {
    ImFont* font = nullptr;
    float pixels = 0;
  };

  explicit Fonts(Typeface typeface) : typeface_(std::move(typeface)) {}

  /// Between frames. Text is rendered afresh for each scale, so that it stays sharp.
  void rebuild(Display& display, double scale);
  Sized operator[](Font font) const { return sized_.at(static_cast<std::size_t>(font)); }

 private:
  Typeface typeface_;
  std::array<Sized, font_count> sized_{};
  Texture atlas_;
};

/// The distance between lines, in units.
double line_height(Font font);

}  // namespace bagh::viewer
