// What the explorer shows of a position, and how it turns the board.
#pragma once

#include <optional>
#include <vector>

#include "engine/records/record.hpp"
#include "engine/rules/oracle.hpp"
#include "engine/rules/symmetry.hpp"

namespace bagh {

/// The moves that follow a move.
struct Replies {
  int count = 0;
  int losing = 0;  ///< Those that make the result worse for the side that plays them.
};

Replies count_replies(const Oracle& oracle, const RatedMove& move);

struct ExploredMove : RatedMove {
  /// For a drawing move, the other side's next moves and how many of them lose. Both are 0 for
  /// other moves, and where the same side moves again.
  int replies = 0;
  int losing_replies = 0;
};

/// Every legal move, best first. Of the drawing moves, those with the largest share of losing
/// replies come first.
std::vector<ExploredMove> explore_moves(const Oracle& oracle, const Position& position);

/// The value at the root and after each move on the way to the node, for a graph.
std::vector<Value> values_along(const Oracle& oracle, const MoveTree& tree, NodeId last);

/// The board's symmetries that also keep the starting position, and so the whole game.
std::vector<Symmetry> symmetries_of(const Game& game);

/// The symmetry of the game that turns its drawing clockwise by the least angle, if any does.
std::optional<Symmetry> rotation_of(const Game& game);

/// The one that mirrors its drawing, left to right if that is possible.
std::optional<Symmetry> mirror_of(const Game& game);

/// The same game on the turned board.
struct TurnedRecord {
  Record record;
  NodeId current;  ///< The image of the node that was given.
};
TurnedRecord turn_record(const Record& record, const Symmetry& symmetry,
                         NodeId current = MoveTree::root);

}  // namespace bagh
