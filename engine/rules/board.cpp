#include "engine/rules/board.hpp"

#include <algorithm>
#include <utility>

#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {

Board::Board(std::vector<Place> places, std::vector<Line> lines)
    : places_(std::move(places)), lines_(std::move(lines)) {
  for (const Line& line : lines_) {
    for (std::size_t i = 1; i < line.size(); ++i) {
      steps_[index_of(line[i - 1])] = steps(line[i - 1]).with(line[i]);
      steps_[index_of(line[i])] = steps(line[i]).with(line[i - 1]);
    }
  }
  for (const Line& line : lines_) {
    for (std::size_t i = 2; i < line.size(); ++i) {
      add_jump(line[i - 2], line[i - 1], line[i]);
      add_jump(line[i], line[i - 1], line[i - 2]);
    }
  }
  for (std::vector<Jump>& from_point : jumps_) {
    std::ranges::sort(from_point);
  }
  symmetries_ = find_symmetries(*this);
}

// A move may be written with its two ends alone, so the ends must tell which move it is.
void Board::add_jump(Point from, Point over, Point to) {
  const Point known = jumped_point(from, to);
  if (known == over) {
    return;
  }
  if (known != no_point) {
    throw InputError({"two-jumps-between-points",
                      "one line leads from {from} to {to} over {over}, and another over {other}"},
                     name(from), name(to), name(over), name(known));
  }
  if (steps(from).contains(to)) {
    throw InputError(
        {"jump-and-step-between-points",
         "one line leads from {from} to {to} over {over}, and another joins them directly"},
        name(from), name(to), name(over));
  }
  jumps_[index_of(from)].push_back({over, to});
}

std::optional<Point> Board::find(std::string_view name) const {
  const auto found = std::ranges::find(places_, to_upper(name), &Place::name);
  if (found == places_.end()) {
    return std::nullopt;
  }
  return point_at(static_cast<int>(found - places_.begin()));
}

bool Board::is_lettered_grid() const {
  return std::ranges::all_of(places_, [&](const Place& a) {
    return std::ranges::all_of(places_, [&](const Place& b) {
      return (a.x == b.x) == (a.name[0] == b.name[0]) &&
             (a.y == b.y) == (a.name.substr(1) == b.name.substr(1));
    });
  });
}

Point Board::jumped_point(Point from, Point to) const {
  const std::span<const Jump> candidates = jumps(from);
  const auto found = std::ranges::find(candidates, to, &Jump::to);
  return found == candidates.end() ? no_point : found->over;
}

}  // namespace bagh
