#include "viewer/board/board_layout.hpp"

#include <limits>

namespace bagh::viewer {

BoardLayout::BoardLayout(const Board& board, Rect box)
    : board_(&board), slab_(Rect::square(box.centre(), std::min(box.w, box.h))) {
  // The margin must hold half a piece, whose size depends on the margin.
  spread(slab_.w * 0.1);
  size_pieces();
  spread(largest_piece() / 2 + slab_.w * 0.055);
  size_pieces();
}

void BoardLayout::spread(double margin) {
  const Place& first = board_->place(bagh::point_at(0));
  Vec2 least{first.x, first.y};
  Vec2 most = least;
  for (const Point point : board_->points()) {
    const Place& place = board_->place(point);
    least = {std::min(least.x, place.x), std::min(least.y, place.y)};
    most = {std::max(most.x, place.x), std::max(most.y, place.y)};
  }
  const Vec2 extent = most - least;
  const double longer = std::max(extent.x, extent.y);
  const double room = slab_.w - 2 * margin;
  // The shape is kept, unless it is so flat that the pieces would have no room.
  const auto offset = [&](double from_least, double range) {
    return range > 0 ? (from_least / range - 0.5) * room * std::max(range / longer, 0.2) : 0;
  };
  places_.clear();
  for (const Point point : board_->points()) {
    const Place& place = board_->place(point);
    places_.push_back(slab_.centre() + Vec2{offset(place.x - least.x, extent.x),
                                            offset(place.y - least.y, extent.y)});
  }
}

void BoardLayout::size_pieces() {
  sizes_.clear();
  for (const Point point : board_->points()) {
    double nearest = slab_.w;
    for (const Point other : board_->points().without(point)) {
      nearest = std::min(nearest, ((*this)[point] - (*this)[other]).length());
    }
    sizes_.push_back(std::clamp(nearest * 1.08, slab_.w * 0.04, slab_.w * 0.14));
  }
  const double limit = std::ranges::min(sizes_) * 1.4;
  for (double& size : sizes_) {
    size = std::min(size, limit);
  }
}

double BoardLayout::largest_piece() const {
  return std::ranges::max(sizes_);
}

std::optional<Point> BoardLayout::point_at(Vec2 place) const {
  std::optional<Point> nearest;
  double distance = largest_piece() * 0.66;
  for (const Point point : board_->points()) {
    if (const double each = ((*this)[point] - place).length(); each < distance) {
      nearest = point;
      distance = each;
    }
  }
  return nearest;
}

Point BoardLayout::neighbour(Point from, Vec2 direction) const {
  Point best = from;
  double least_cost = std::numeric_limits<double>::infinity();
  for (const Point point : board_->points()) {
    const Vec2 way = (*this)[point] - (*this)[from];
    const double ahead = way.dot(direction);
    const double cost = ahead + 3 * std::abs(way.dot(direction.perpendicular()));
    if (ahead > 1e-3 && cost < least_cost) {
      best = point;
      least_cost = cost;
    }
  }
  return best;
}

}  // namespace bagh::viewer
