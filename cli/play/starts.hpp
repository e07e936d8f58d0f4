// A list of positions for games to start from, as people keep it.
#pragma once

#include <vector>

#include "engine/rules/game.hpp"
#include "io/text_input.hpp"

namespace bagh {

inline constexpr int most_starts = 1'000'000;

/// One a line, and at least one. Throws InputError, which names the line, for any that is no
/// position of the game, or in which it is over.
std::vector<Position> read_starts(const Game& game, TextInput input);

}  // namespace bagh
