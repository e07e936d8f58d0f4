#include "viewer/board/board_layout.hpp"

#include <limits>

namespace bagh::viewer {

BoardLayout::BoardLayout(const Board& board, Rect box)
    : board_(&board), slab_(Rect::square(box.centre(), std::min(box.w, box.h))) {
  // The margin must hold half a piece, whose size depends on the margin.
  const std::vector<Spot> places = roomy_places(board);
  spread(places, slab_.w * 0.1);
  spread(places, piece_size_ / 2 + slab_.w * 0.055);
}

void BoardLayout::spread(const std::vector<Spot>& places, double margin) {
  Vec2 extent;
  for (const Spot place : places) {
    extent = {std::max(extent.x, place.real()), std::max(extent.y, place.imag())};
  }
  const double longer = std::max(extent.x, extent.y);
  const double room = slab_.w - 2 * margin;
  // The shape is kept, unless it is so flat that the pieces would have no room.
  const auto offset = [&](double from_least, double range) {
    return range > 0 ? (from_least / range - 0.5) * room * std::max(range / longer, 0.2) : 0;
  };
  spots_.clear();
  for (const Spot place : places) {
    spots_.emplace_back(slab_.centre().x + offset(place.real(), extent.x),
                        slab_.centre().y + offset(place.imag(), extent.y));
  }
  // Only a grid has its names in the margin. Any other board needs room for them between pieces.
  const double share = board_->is_lettered_grid() ? 1.08 : 0.86;
  piece_size_ = std::clamp(closest_distance(spots_) * share, slab_.w * 0.04, slab_.w * 0.14);
}

Vec2 BoardLayout::label_place(Point point, bool is_occupied) const {
  const double radius = piece_size_ / 2;
  const Spot spot = label_spot(*board_, spots_, point, is_occupied ? radius + 13 : 27, radius);
  return {spot.real(), spot.imag()};
}

std::optional<Point> BoardLayout::point_at(Vec2 place) const {
  std::optional<Point> nearest;
  double distance = piece_size() * 0.66;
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
