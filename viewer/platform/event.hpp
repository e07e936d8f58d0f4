// What a person does to the window. The display reports it, and tests inject it.
#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "viewer/platform/geometry.hpp"

namespace bagh::viewer {

enum class Key : std::uint8_t {
  tab,
  left,
  right,
  up,
  down,
  home,
  end,
  erase,
  backspace,
  enter,
  escape,
  space,
  a,
  c,
  e,
  h,
  m,
  n,
  o,
  p,
  s,
  v,
  x,
  y,
  z,
};

struct KeyPress {
  Key key = Key::escape;
  bool control = false;
  bool shift = false;

  bool operator==(const KeyPress&) const = default;
};

constexpr KeyPress control(Key key) {
  return {key, true, false};
}

/// Places are in pixels.
struct PointerMove {
  Vec2 to;
};

struct ButtonChange {
  Vec2 at;
  bool down = false;
};

struct WheelTurn {
  double notches = 0;
};

struct Typing {
  std::string text;
};

/// What an input method has so far. It comes again as `Typing` once it is settled.
struct Composing {
  std::string text;
};

/// A key that stands for a Latin letter or a digit, whatever it goes on to type.
struct LatinSign {
  char sign = 0;
};

struct FileDrop {
  std::string path;
};

/// The window was resized or uncovered.
struct Exposure {};

struct CloseRequest {};

using Event = std::variant<Exposure, PointerMove, ButtonChange, WheelTurn, KeyPress, Typing,
                           Composing, LatinSign, FileDrop, CloseRequest>;

}  // namespace bagh::viewer
