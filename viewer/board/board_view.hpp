// The board, the shed and the mouth as one control: it shows a position, and turns a drag, two
// clicks or keys into a legal move. It refuses anything else, with the reason.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "analysis/words/message.hpp"
#include "viewer/board/flights.hpp"
#include "viewer/board/point_picker.hpp"
#include "viewer/board/scenery.hpp"

namespace bagh::viewer {

struct Scene {
  Position position;
  std::optional<Move> last_move;
  /// Why no move can be made now, as a clause.
  Message locked;
  /// Shown as an arrow.
  std::optional<Move> advice;
  /// Shown as if it were being played.
  std::optional<Move> preview;
  /// Draws over the pieces that stand, and under those that move.
  std::function<void(const BoardLayout&)> overlay;
  /// Whether the ban on repetition forbids a legal move. Null where there is no ban.
  std::function<bool(Move)> is_banned;
};

class BoardView {
 public:
  explicit BoardView(Game game) : game_(std::move(game)) {}

  /// Returns the move that was made in this frame. The caller plays it, or does not.
  std::optional<Move> draw(Ui& ui, const BoardViewLayout& layout, const Scene& scene);

  bool is_moving() const { return !flights_.empty(); }
  /// The point of the piece in hand, or `no_point` for a goat from the shed.
  std::optional<Point> held() const { return held_; }

 private:
  /// What every step of one frame needs.
  struct Frame {
    Ui& ui;
    const BoardViewLayout& view;
    const BoardLayout& board;
    const Scene& scene;
  };

  struct Refusal {
    Message reason;
    Vec2 place;
    double until = 0;
  };

  std::optional<Move> handle_input(const Frame& frame);
  std::optional<Move> pick(const Frame& frame, Point point);
  std::optional<Move> drop(const Frame& frame);
  std::optional<Move> attempt(const Frame& frame, Point from, Point to);
  void refuse(const Frame& frame, Vec2 place, const Message& reason);

  bool is_dragging(const Frame& frame) const;
  void paint(const Frame& frame) const;
  void paint_targets(const Frame& frame) const;
  void paint_preview(const Frame& frame, Move move) const;

  Game game_;
  Flights flights_;
  PointPicker picker_;
  Position position_;
  std::optional<Position> shown_;  ///< In the frame before.
  std::optional<Point> held_;
  std::optional<Vec2> grabbed_at_;  ///< While the button is down on the held piece.
  bool was_held_ = false;           ///< Before that grab: a second click puts the piece down.
  std::optional<Vec2> let_go_;
  std::optional<Refusal> refusal_;
};

}  // namespace bagh::viewer
