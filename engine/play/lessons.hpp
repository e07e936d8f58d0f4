// The rules in four pictures, on the board of the game itself. The words are a front end's.
#pragma once

#include <vector>

#include "engine/rules/game.hpp"

namespace bagh {

/// Only to be drawn: its goats need not add up.
struct Lesson {
  Position position;
  std::vector<Move> moves;  ///< To be shown as arrows.
};

/// In a game with no shed, the steps of a goat at the start: the top one of a pile, if there is
/// one.
Lesson placing_lesson(const Game& game);
Lesson stepping_lesson(const Game& game);
Lesson killing_lesson(const Game& game);
Lesson trapping_lesson(const Game& game);

}  // namespace bagh
