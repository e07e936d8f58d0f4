// The window's colours, type and measures.
#pragma once

#include <cstdint>
#include <string_view>

#include "viewer/platform/geometry.hpp"

namespace bagh::viewer {

/// Screens are laid out in units. Every window shows at least this many, at the scale that fits.
inline constexpr Vec2 least_canvas{1180, 760};
/// The same, for a window that is taller than it is wide.
inline constexpr Vec2 least_tall_canvas{760, 1180};

inline constexpr double gap = 10;
inline constexpr double button_height = 40;
inline constexpr double corner_radius = 10;

struct Colour {
  std::uint32_t rgb = 0;  ///< 0xRRGGBB.
  double opacity = 1;

  constexpr Colour faded(double factor) const { return {rgb, opacity * factor}; }
};

namespace colours {

inline constexpr Colour white{0xFFFFFF};
inline constexpr Colour black{0x000000};
inline constexpr Colour sky{0x0C2125};
inline constexpr Colour horizon{0x1B4348};
inline constexpr Colour card{0x081A1D, 0.9};
inline constexpr Colour sheet{0x14323A};
inline constexpr Colour key{0x23494F};
inline constexpr Colour text{0xF8F0E0};
inline constexpr Colour faint{0xA5BEBB};
inline constexpr Colour ink{0x24140A};
inline constexpr Colour saffron{0xF6A93B};
inline constexpr Colour brass{0xE6C079};
inline constexpr Colour good{0x7FDC9A};
inline constexpr Colour even{0xD9E2DF};
inline constexpr Colour bad{0xFF8D7E};
inline constexpr Colour advice{0x7CCBFF};

}  // namespace colours

enum class Font : std::uint8_t { small, label, body, strong, heading, figure, title };

/// The distance between lines, in units.
double line_height(Font font);

/// No line is broken at it.
inline constexpr std::string_view no_break_space = "\u00A0";

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  Font font = Font::body;
  Colour colour = colours::text;
  Align align = Align::left;
};

}  // namespace bagh::viewer
