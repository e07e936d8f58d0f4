// The window's drawings, as SVG: the files in viewer/art/, and the line icons of its buttons.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/rules/types.hpp"

namespace bagh::viewer {

enum class Drawing : std::uint8_t { tiger, goat, shed, mouth, mountains, glow, emblem };

std::string_view svg_of(Drawing drawing);
std::string_view svg_of(Side side);

enum class Icon : std::uint8_t {
  none,
  back,
  forward,
  first,
  last,
  up,
  down,
  undo,
  redo,
  bulb,
  flag,
  equals,
  plus,
  minus,
  save,
  folder,
  page,
  lens,
  star,
  question,
  lock,
  tick,
  cross,
  play,
  pause,
  pencil,
  copy,
  paste,
  rotate,
  mirror,
  warning,
  bin,
  clock,
  comment,
  book,
  target,
  picture,
  chart,
  promote,
  person,
};

/// White, to be tinted.
std::string svg_of(Icon icon);

}  // namespace bagh::viewer
