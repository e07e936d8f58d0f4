// The one rule for whether an argument is a file's name, or is itself the position, moves or game.
#pragma once

#include <string>

namespace bagh {

/// True if there is such a file, or if the text has the look of a path and not of a position or of
/// moves, so that a mistyped name is reported as a missing file.
bool names_a_file(const std::string& argument);

}  // namespace bagh
