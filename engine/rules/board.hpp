// A board: points and straight lines, and the steps, jumps and symmetries that follow from them.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/symmetry.hpp"
#include "engine/rules/types.hpp"

namespace bagh {

/// A point's name and where it is drawn; y grows downward.
struct Place {
  std::string name;
  double x = 0;
  double y = 0;

  bool operator==(const Place&) const = default;
};

using Line = std::vector<Point>;

struct Jump {
  Point over;
  Point to;

  auto operator<=>(const Jump&) const = default;
};

class Board {
 public:
  /// Names are upper case, and lines hold valid points. Throws InputError if two lines disagree
  /// about the way between two points, or if the board has too many symmetries.
  Board(std::vector<Place> places, std::vector<Line> lines);

  int size() const { return static_cast<int>(places_.size()); }
  PointSet points() const { return PointSet::first(size()); }
  const Place& place(Point point) const { return places_[index_of(point)]; }
  const std::string& name(Point point) const { return place(point).name; }
  /// In any letter case.
  std::optional<Point> find(std::string_view name) const;

  const std::vector<Line>& lines() const { return lines_; }
  PointSet steps(Point from) const { return steps_[index_of(from)]; }
  /// Ordered by the point jumped over, whatever the order of the lines.
  std::span<const Jump> jumps(Point from) const { return jumps_[index_of(from)]; }
  /// The point between the two on a line, or `no_point` if no jump joins them.
  Point jumped_point(Point from, Point to) const;
  /// Whether margins can name the points: a letter for each x, and a number for each y.
  bool is_lettered_grid() const;
  /// The identity comes first.
  const std::vector<Symmetry>& symmetries() const { return symmetries_; }

  bool operator==(const Board&) const = default;

 private:
  void add_jump(Point from, Point over, Point to);

  std::vector<Place> places_;
  std::vector<Line> lines_;
  std::array<PointSet, max_points> steps_{};
  std::array<std::vector<Jump>, max_points> jumps_;
  std::vector<Symmetry> symmetries_;
};

}  // namespace bagh
