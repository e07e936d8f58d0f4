// What the explorer shows of a position, and how it turns the board.
#pragma once

#include <optional>
#include <vector>

#include "analysis/words/message.hpp"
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

/// A move as the explorer and the book show it.
struct MoveLabel {
  enum class Tone : std::uint8_t { wins, draws, concedes, loses };

  Message badge;  ///< "=4?"
  Message words;  ///< "Draw; the tigers get 4 goats"
  Message cost;   ///< "costs a goat", or nothing.
  Tone tone = Tone::draws;
};

/// `best` is the value of the best move that the side has.
MoveLabel label_of(Side mover, Value value, Value best);

/// "Goats to move, 1 goat to spare".
Message turn_and_spare(const Game& game, const Position& position, Value value);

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
