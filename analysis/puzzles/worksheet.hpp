// Puzzles as one HTML file to print: four to a sheet of A4 or Letter, and the answers on their own.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "analysis/puzzles/puzzles.hpp"

namespace bagh {

/// It needs no other file, and runs no script.
std::string format_worksheet(const Game& game, std::span<const Puzzle> puzzles,
                             const Language& language);

/// A worksheet carries its puzzles' JSON, unseen, one to a line. Empty for any other text.
std::string_view json_in_worksheet(std::string_view text);

}  // namespace bagh
