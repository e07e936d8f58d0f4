// The words that go with a ledger's counts of positions.
#pragma once

#include <string_view>

#include "engine/rules/game.hpp"

namespace bagh {

/// A solve counts the positions of the game in which turns alternate from the start.
inline std::string_view how_counted(const Game& game) {
  return game.opening_goats() > 1 ? "up to symmetry, as played with one opening goat"
                                  : "up to symmetry";
}

}  // namespace bagh
