// A position as Python holds it, with its game, and the forms in which a caller may give one.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "engine/rules/game.hpp"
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

/// Says which item of a batch was refused.
InputError in_batch(std::size_t index, const Error& cause);

py::list move_texts(const Game& game, std::span<const Move> moves);

}  // namespace bagh::python
