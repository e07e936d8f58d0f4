// Pieces on their way. They follow from how one position differs from the last, so a move, an undo
// and a step through a record all animate alike.
#pragma once

#include <optional>
#include <vector>

#include "viewer/board/scenery.hpp"

namespace bagh::viewer {

class Flights {
 public:
  /// Call in every frame. `let_go` is where a dragged piece was dropped, if it made the change.
  void follow(const Position& position, const BoardLayout& board, const BoardViewLayout& view,
              double now, std::optional<Vec2> let_go);
  /// A dragged piece goes back to its point, or to the shed for `no_point`.
  void send_back(Side side, Vec2 from, Point home, const BoardLayout& board,
                 const BoardViewLayout& view, double now);

  bool empty() const { return flights_.empty(); }
  /// The position without the pieces that have yet to arrive.
  Position landed() const;
  /// The mouth swells for a moment as it takes a goat.
  double mouth_zoom(double now) const;
  void paint(Ui& ui) const;

 private:
  struct Stop {
    enum class Kind : std::uint8_t { point, shed, mouth };
    Kind kind = Kind::point;
    Point point = no_point;
    int height = 1;  ///< Of the pile, with the goat on it.
  };

  struct Flight {
    Side side = Side::goats;
    Rect from;
    Rect to;
    Stop goal;
    double start = 0;
    double seconds = 0;
  };

  /// Where the side has a piece in one position, and not in the other.
  static std::vector<Stop> stops_only_in(const Position& one, const Position& other, Side side);
  static Rect box_of(Stop stop, const BoardLayout& board, const BoardViewLayout& view);

  std::optional<Position> position_;
  std::vector<Flight> flights_;
};

}  // namespace bagh::viewer
