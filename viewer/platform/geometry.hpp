// Places and boxes on the screen; y grows downward.
#pragma once

#include <algorithm>
#include <cmath>

namespace bagh::viewer {

struct Vec2 {
  double x = 0;
  double y = 0;

  constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
  constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
  constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
  constexpr double dot(Vec2 other) const { return x * other.x + y * other.y; }
  constexpr Vec2 perpendicular() const { return {-y, x}; }
  double length() const { return std::hypot(x, y); }
  Vec2 unit() const { return *this * (1 / std::max(length(), 1e-9)); }
  constexpr bool operator==(const Vec2&) const = default;
};

/// A layout takes boxes off the sides of a larger one, which shrinks by the box and a gap.
struct Rect {
  double x = 0;
  double y = 0;
  double w = 0;
  double h = 0;

  static constexpr Rect around(Vec2 centre, double width, double height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }
  static constexpr Rect square(Vec2 centre, double side) { return around(centre, side, side); }

  constexpr double right() const { return x + w; }
  constexpr double bottom() const { return y + h; }
  /// The place at these fractions of the width and the height.
  constexpr Vec2 at(double across, double down) const { return {x + w * across, y + h * down}; }
  constexpr Vec2 centre() const { return at(0.5, 0.5); }
  constexpr bool contains(Vec2 p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }
  /// Of no area if they do not meet.
  constexpr Rect overlap(Rect other) const {
    const Vec2 first{std::max(x, other.x), std::max(y, other.y)};
    return {first.x, first.y, std::max(std::min(right(), other.right()) - first.x, 0.0),
            std::max(std::min(bottom(), other.bottom()) - first.y, 0.0)};
  }
  constexpr double area() const { return w * h; }

  constexpr Rect inset(double dx, double dy) const {
    return {x + dx, y + dy, w - 2 * dx, h - 2 * dy};
  }
  constexpr Rect inset(double by) const { return inset(by, by); }
  constexpr Rect centred(double width, double height) const {
    return around(centre(), width, height);
  }
  /// One of `count` equal columns.
  constexpr Rect column(int index, int count, double gap) const {
    const double width = (w - gap * (count - 1)) / count;
    return {x + (width + gap) * index, y, width, h};
  }

  constexpr Rect take_top(double height, double gap = 0) {
    const Rect taken{x, y, w, height};
    y += height + gap;
    h -= height + gap;
    return taken;
  }
  constexpr Rect take_bottom(double height, double gap = 0) {
    h -= height + gap;
    return {x, bottom() + gap, w, height};
  }
  constexpr Rect take_left(double width, double gap = 0) {
    const Rect taken{x, y, width, h};
    x += width + gap;
    w -= width + gap;
    return taken;
  }
  constexpr Rect take_right(double width, double gap = 0) {
    w -= width + gap;
    return {right() + gap, y, width, h};
  }
};

}  // namespace bagh::viewer
