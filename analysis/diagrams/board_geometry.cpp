#include "analysis/diagrams/board_geometry.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "analysis/diagrams/places.hpp"

namespace bagh {
namespace {

double distance_to_segment(Spot spot, Spot from, Spot to) {
  const double along = from == to ? 0 : std::clamp(((spot - from) / (to - from)).real(), 0.0, 1.0);
  return std::abs(spot - (from + (to - from) * along));
}

bool has_straight_lines(const Board& board, std::span<const Spot> spots) {
  return std::ranges::all_of(board.lines(), [&](const Line& line) {
    return std::ranges::all_of(line, [&](Point point) {
      return distance_to_segment(spots[index_of(point)], spots[index_of(line.front())],
                                 spots[index_of(line.back())]) < 1e-6;
    });
  });
}

/// The width and the height.
Spot extent_of(std::span<const Spot> spots) {
  const auto [left, right] = std::ranges::minmax(spots, {}, [](Spot each) { return each.real(); });
  const auto [top, bottom] = std::ranges::minmax(spots, {}, [](Spot each) { return each.imag(); });
  return {right.real() - left.real(), bottom.imag() - top.imag()};
}

std::vector<Spot> stretched_to_square(std::vector<Spot> spots) {
  const Spot extent = extent_of(spots);
  const double left = std::ranges::min(spots, {}, [](Spot each) { return each.real(); }).real();
  for (Spot& spot : spots) {
    spot = {(spot.real() - left) / extent.real(), spot.imag() / extent.imag()};
  }
  return spots;
}

/// The rows close up toward the lowest by `squeeze`. The points on the apex's lines slide along
/// them, and the others move outward by `widen`.
std::vector<Spot> opened_fan(const Board& board, std::vector<Spot> spots, Point apex,
                             double squeeze, double widen) {
  PointSet fan;
  for (const Line& line : board.lines()) {
    for (const Point point : line) {
      fan = std::ranges::count(line, apex) > 0 ? fan.with(point) : fan;
    }
  }
  const double middle = spots[index_of(apex)].real();
  const double depth = extent_of(spots).imag();
  for (const Point point : board.points().without(apex)) {
    Spot& spot = spots[index_of(point)];
    const double y = depth - squeeze * (depth - spot.imag());
    spot = {middle + (spot.real() - middle) * (fan.contains(point) ? y / spot.imag() : widen), y};
  }
  return stretched_to_square(std::move(spots));
}

}  // namespace

double closest_distance(std::span<const Spot> spots) {
  double closest = INFINITY;
  for (std::size_t i = 0; i < spots.size(); ++i) {
    for (const Spot other : spots.first(i)) {
      closest = std::min(closest, std::norm(spots[i] - other));
    }
  }
  return std::sqrt(closest);
}

std::vector<Spot> roomy_places(const Board& board) {
  constexpr double roomy_spacing = 1.0 / 8;
  const std::vector<Spot> drawn = unit_places(board);
  const Spot extent = extent_of(drawn);
  double spacing = closest_distance(drawn) / std::max(extent.real(), extent.imag());
  const auto is_on_top = [](Spot spot) { return spot.imag() < 1e-6; };
  std::vector<Spot> best = drawn;
  if (spacing >= roomy_spacing || std::min(extent.real(), extent.imag()) < 1e-6 ||
      std::ranges::count_if(drawn, is_on_top) != 1) {
    return best;
  }
  const Point apex =
      point_at(static_cast<int>(std::ranges::find_if(drawn, is_on_top) - drawn.begin()));
  for (const double squeeze : {0.9, 0.8, 0.7, 0.6, 0.5}) {
    for (const double widen : {1.0, 1.1, 1.2, 1.3}) {
      std::vector<Spot> tried = opened_fan(board, drawn, apex, squeeze, widen);
      if (const double each = closest_distance(tried);
          each > spacing && has_straight_lines(board, tried)) {
        spacing = each;
        best = std::move(tried);
      }
    }
  }
  return best;
}

Spot label_spot(const Board& board, std::span<const Spot> spots, Point point, double reach,
                double piece_radius) {
  Spot best = spots[index_of(point)];
  double most_room = -std::numeric_limits<double>::infinity();
  // More room than this is no better, so that neighbours' names keep to the same side.
  const double ample = piece_radius / 2;
  for (int step = 0; step < 16 && most_room < ample; ++step) {
    const Spot tried =
        spots[index_of(point)] + std::polar(reach, (step + 2) * std::numbers::pi / 8);
    double room = ample;
    for (const Point from : board.points()) {
      const Spot start = spots[index_of(from)];
      room = from == point ? room : std::min(room, std::abs(tried - start) - piece_radius);
      for (const Point to : board.steps(from) & PointSet::first(index_of(from))) {
        room = std::min(room, distance_to_segment(tried, start, spots[index_of(to)]));
      }
    }
    if (room > most_room + reach / 100) {
      most_room = room;
      best = tried;
    }
  }
  return best;
}

}  // namespace bagh
