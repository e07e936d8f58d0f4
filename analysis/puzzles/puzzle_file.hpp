// Reads back what `bagh puzzles` writes: its text, its JSON, or its worksheet.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "analysis/puzzles/puzzles.hpp"

namespace bagh {

struct PuzzleFile {
  Game game;
  std::vector<Puzzle> puzzles;  ///< At least one. Their moves are legal, but see `is_sound`.
};

/// Nothing if the text is no file of puzzles. They are read in the built-in game that they name,
/// else in `shown`, else in the first built-in game that they fit. Throws InputError, with the
/// puzzle's number, if there is none.
std::optional<PuzzleFile> read_puzzles(std::string_view text, const Game& shown);

}  // namespace bagh
