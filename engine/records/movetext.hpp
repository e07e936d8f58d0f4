// Plays a record's written moves on the board, and builds their tree.
#pragma once

#include <optional>
#include <span>

#include "engine/records/move_tree.hpp"
#include "engine/records/record_lexer.hpp"

namespace bagh {

inline constexpr ErrorCode in_position_line{"in-position-line",
                                            "the position {text:quoted}: {cause}"};

struct Movetext {
  MoveTree moves;                     ///< Up to the mistake.
  std::optional<InputError> mistake;  ///< It names the move, its number and the reason.
  std::optional<InputError> note;     ///< Where the written numbers first lose count of the moves.
};

Movetext play_movetext(const Game& game, const Position& start,
                       std::span<const RecordToken> tokens);

}  // namespace bagh
