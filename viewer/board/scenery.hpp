// Paints what a board view holds: the board, its pieces, the shed and the tiger's mouth.
#pragma once

#include "analysis/causes/cause.hpp"
#include "engine/rules/game.hpp"
#include "viewer/board/board_layout.hpp"
#include "viewer/ui/ui.hpp"

namespace bagh::viewer {

/// The shed's and the mouth's width, for a height of 1.
inline constexpr double pen_shape = 200.0 / 252;

struct BoardViewLayout {
  Rect board;
  Rect shed;  ///< Both in the shape of `pen_shape`.
  Rect mouth;

  /// Where the next goat waits, and where a killed one ends.
  Rect waiting_goat() const { return Rect::square(shed.at(0.5, 0.54), shed.w * 0.42); }
  Rect throat() const { return Rect::square(mouth.at(0.5, 0.71), mouth.w * 0.2); }
};

/// The slab and its lines.
void paint_board(Painter& painter, const BoardLayout& layout);
/// Along the edges of a grid, and beside each point of any other board.
void paint_point_names(Painter& painter, const BoardLayout& layout, PointSet occupied);

void paint_piece(Painter& painter, Side side, Rect box, double zoom = 1, double opacity = 1);
/// Two or more goats: the top one, on a counter for each of the first few below it.
void paint_stack(Painter& painter, Rect box, int height);
/// Where the top one of so many goats is drawn.
Rect top_goat_box(Rect box, int height);
/// What stays on the board while a tiger, a lone goat or the top goat of a pile is off the point.
Position without_top(Position position, Point point);
/// With its height on each pile, and a padlock on each of the `trapped`.
void paint_pieces(Painter& painter, const BoardLayout& layout, const Position& position,
                  PointSet trapped = {});

/// A small picture of a position.
void paint_miniature(Painter& painter, const BoardLayout& layout, const Position& position);

/// A move as an arrow, or a placement as a ring.
void paint_move(Painter& painter, const BoardLayout& layout, Move move, Colour colour);

void paint_marks(Painter& painter, const BoardLayout& layout, const Marks& marks);

/// Each shows its count inside it. A game with piles has no shed, and shows the goats that are
/// left.
void paint_shed(Painter& painter, const BoardViewLayout& layout, const Game& game,
                const Position& position, bool inviting = false);
void paint_mouth(Painter& painter, const BoardViewLayout& layout, int killed, double zoom = 1);

}  // namespace bagh::viewer
