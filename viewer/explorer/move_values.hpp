// The value of every legal move, on the board and in a list.
#pragma once

#include <optional>

#include "analysis/explorer/explorer.hpp"
#include "viewer/board/board_layout.hpp"
#include "viewer/explorer/study_session.hpp"
#include "viewer/ui/ui.hpp"

namespace bagh::viewer {

struct MovePointing {
  std::optional<Move> hovered;
  std::optional<Move> clicked;
};

/// A badge for each move, by its target: "T 35" and "G 12" for who wins in how many plies, and
/// "= 5" for a draw in which five replies lose. With a piece in hand, only that piece's moves.
/// Returns the move whose badge is under the pointer.
std::optional<Move> draw_move_badges(Ui& ui, const BoardLayout& layout, const StudySession& session,
                                     std::optional<Point> held);

/// In the opening book's order, with a row for each move and its mirror images, over a legend.
MovePointing draw_move_list(Ui& ui, Rect box, const StudySession& session, bool from_the_top);

/// The badge, and beside it the value or what the move costs.
void draw_label(Ui& ui, Rect row, const MoveLabel& label);

}  // namespace bagh::viewer
