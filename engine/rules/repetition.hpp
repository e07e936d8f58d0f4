// What becomes of a repeated position. It is a rule of play, and no part of a `Game`: the database
// has the values of `draw`, and serves for both.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/rules/types.hpp"

namespace bagh {

enum class Repetition : std::uint8_t {
  draw,  ///< A position that stands for the third time draws the game.
  ban,   ///< No move may lead to a position that has stood, and a side with no move left loses.
};

inline constexpr std::array all_repetitions{Repetition::draw, Repetition::ban};

/// "draw" or "ban".
std::string_view name_of(Repetition repetition);

/// In any letter case.
std::optional<Repetition> find_repetition(std::string_view name);

/// Whether no earlier position can stand again after the move: a placement, a kill, or a step off a
/// pile.
constexpr bool is_irreversible(const Position& before, Move move) {
  return move.is_placement() || move.is_kill() || before.piles.points().contains(move.from);
}

}  // namespace bagh
