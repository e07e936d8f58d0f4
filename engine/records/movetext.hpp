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
  MoveTree moves;
  std::optional<Winner> result;
};

/// Throws InputError that names the move, its number and the reason.
Movetext play_movetext(const Game& game, const Position& start,
                       std::span<const RecordToken> tokens);

}  // namespace bagh
