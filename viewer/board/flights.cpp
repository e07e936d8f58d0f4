#include "viewer/board/flights.hpp"

#include <numbers>

namespace bagh::viewer {
namespace {

constexpr double settle_seconds = 0.12;
constexpr double step_seconds = 0.28;
constexpr double journey_seconds = 0.55;

}  // namespace

std::vector<Flights::Stop> Flights::stops_only_in(const Position& one, const Position& other,
                                                  Side side) {
  std::vector<Stop> stops;
  if (side == Side::tigers) {
    for (const Point point : one.tigers - other.tigers) {
      stops.push_back({Stop::Kind::point, point});
    }
  } else {
    for (const Point point : one.goats) {
      for (int height = one.height(point); height > other.height(point); --height) {
        stops.push_back({Stop::Kind::point, point, height});
      }
    }
    stops.insert(stops.end(), std::max(one.shed - other.shed, 0), {Stop::Kind::shed});
    stops.insert(stops.end(), std::max(one.killed - other.killed, 0), {Stop::Kind::mouth});
  }
  return stops;
}

Rect Flights::box_of(Stop stop, const BoardLayout& board, const BoardViewLayout& view) {
  if (stop.kind == Stop::Kind::point) {
    return top_goat_box(board.piece_box(stop.point), stop.height);
  }
  return stop.kind == Stop::Kind::shed ? view.waiting_goat() : view.throat();
}

void Flights::follow(const Position& position, const BoardLayout& board,
                     const BoardViewLayout& view, double now, std::optional<Vec2> let_go) {
  std::erase_if(flights_, [&](const Flight& each) { return now >= each.start + each.seconds; });
  const Position before = position_.value_or(position);
  position_ = position;
  if (before == position) {
    return;
  }
  flights_.clear();
  for (const Side side : {Side::tigers, Side::goats}) {
    const std::vector<Stop> left = stops_only_in(before, position, side);
    const std::vector<Stop> reached = stops_only_in(position, before, side);
    // After a jump to another part of a game there is no telling which piece went where.
    if (left.size() != 1 || reached.size() != 1 ||
        (left[0].kind == Stop::Kind::point && index_of(left[0].point) >= board.board().size())) {
      continue;
    }
    const bool is_step = left[0].kind == reached[0].kind;
    Flight flight{side,
                  box_of(left[0], board, view),
                  box_of(reached[0], board, view),
                  reached[0],
                  now,
                  is_step ? step_seconds : journey_seconds};
    if (reached[0].kind == Stop::Kind::mouth) {
      flight.start += let_go ? 0 : step_seconds * 0.6;
    } else if (let_go) {
      flight.from = Rect::square(*let_go, flight.to.w);
      flight.seconds = settle_seconds;
    }
    flights_.push_back(flight);
  }
}

void Flights::send_back(Side side, Vec2 from, Point home, const BoardLayout& board,
                        const BoardViewLayout& view, double now) {
  const Stop goal = home == no_point ? Stop{Stop::Kind::shed}
                                     : Stop{Stop::Kind::point, home, position_->height(home)};
  flights_.push_back({side, Rect::square(from, board.piece_size()), box_of(goal, board, view), goal,
                      now, step_seconds});
}

Position Flights::landed() const {
  Position position = *position_;
  for (const Flight& flight : flights_) {
    if (flight.goal.kind == Stop::Kind::point) {
      position = without_top(position, flight.goal.point);
    } else {
      int& count = flight.goal.kind == Stop::Kind::shed ? position.shed : position.killed;
      count = std::max(count - 1, 0);
    }
  }
  return position;
}

double Flights::mouth_zoom(double now) const {
  for (const Flight& flight : flights_) {
    if (flight.goal.kind == Stop::Kind::mouth) {
      const double part = std::clamp((now - flight.start) / flight.seconds, 0.0, 1.0);
      return 1 + 0.1 * std::sin(part * part * std::numbers::pi);
    }
  }
  return 1;
}

void Flights::paint(Ui& ui) const {
  // In reverse, so that a tiger passes over its victim.
  for (std::size_t i = flights_.size(); i-- > 0;) {
    const Flight& flight = flights_[i];
    const double part = std::clamp((ui.now() - flight.start) / flight.seconds, 0.0, 1.0);
    const double eased = part * part * (3 - 2 * part);
    const double lift = flight.seconds > settle_seconds ? std::sin(eased * std::numbers::pi) : 0;
    const Vec2 way = flight.to.centre() - flight.from.centre();
    const Vec2 place = flight.from.centre() + way * eased - Vec2{0, lift * way.length() * 0.1};
    const double drawn = std::max(flight.from.w, flight.to.w);
    const double size = std::lerp(flight.from.w, flight.to.w, eased) * (1 + 0.14 * lift);
    paint_piece(ui, flight.side, Rect::square(place, drawn), size / drawn);
    ui.animate();
  }
}

}  // namespace bagh::viewer
