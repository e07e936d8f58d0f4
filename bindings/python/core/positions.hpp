// A position as Python holds it, with its game, and the forms in which a caller may give one.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "engine/rules/game.hpp"
#include "engine/rules/value.hpp"
#include "io/errors.hpp"
#include "module.hpp"

namespace bagh::python {

/// The game is shared, so that a pickle of many positions holds it once.
struct GamePosition {
  std::shared_ptr<Game> game;
  Position position;

  bool operator==(const GamePosition& other) const {
    return position == other.position && *game == *other.game;
  }
};

/// Throws InputError unless what was `found` in the input is the game that is `expected`.
void expect_game(const Game& expected, const Game& found);

/// From a Position of this game, or its text.
Position position_from(const Game& game, py::handle given);

/// The same for each. Texts are read without the GIL.
std::vector<Position> positions_from(const Game& game, const py::iterable& given);

/// As arrays have it: 1 for the tigers, 0 for a draw and -1 for the goats.
constexpr std::int8_t sign_of(Winner winner) {
  return static_cast<std::int8_t>(static_cast<int>(Winner::draw) - static_cast<int>(winner));
}

py::list move_texts(const Game& game, std::span<const Move> moves);

}  // namespace bagh::python
