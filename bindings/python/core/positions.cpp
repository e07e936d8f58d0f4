#include "positions.hpp"

#include <string>
#include <utility>

#include "analysis/agents/game_batch.hpp"
#include "engine/notation/notation.hpp"
#include "signal_watch.hpp"

namespace bagh::python {

void expect_game(const Game& expected, const Game& found) {
  if (found != expected) {
    throw InputError({"of-another-game", "it belongs to {found}, not to {expected}"},
                     std::string(py::repr(py::cast(found))),
                     std::string(py::repr(py::cast(expected))));
  }
}

Position position_from(const Game& game, py::handle given) {
  if (py::isinstance<py::str>(given)) {
    return parse_position(game, std::string(py::str(given)));
  }
  if (!py::isinstance<GamePosition>(given)) {
    throw InputError(
        {"not-a-position-object", "{given:quoted} is no Position, nor the text of one"},
        std::string(py::repr(given)));
  }
  const auto& held = given.cast<const GamePosition&>();
  expect_game(game, *held.game);
  return held.position;
}

std::vector<Position> positions_from(const Game& game, const py::iterable& given) {
  if (py::isinstance<py::str>(given)) {
    throw InputError({"text-for-batch", "a batch is a list of positions, not one text"});
  }
  std::vector<Position> positions;
  std::vector<std::pair<std::size_t, std::string>> texts;
  for (const py::handle item : list_of(given)) {
    const std::size_t index = positions.size();
    Position& position = positions.emplace_back();
    if (py::isinstance<py::str>(item)) {
      texts.emplace_back(index, py::str(item));
      continue;
    }
    try {
      position = position_from(game, item);
    } catch (const InputError& error) {
      throw in_batch(index, error);
    }
  }

  const WithoutGil no_gil;
  SignalWatch signals(no_gil);
  for (const auto& [index, text] : texts) {
    signals.look();
    try {
      positions[index] = parse_position(game, text);
    } catch (const InputError& error) {
      throw in_batch(index, error);
    }
  }
  return positions;
}

py::list move_texts(const Game& game, std::span<const Move> moves) {
  py::list texts;
  for (const Move move : moves) {
    texts.append(format_move(game, move));
  }
  return texts;
}

}  // namespace bagh::python
