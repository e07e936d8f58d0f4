// Breaks text into lines of a given width, and shortens a line that must stay one.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace bagh::viewer {

/// Whether that much text has room on one line.
using FitsLine = std::function<bool(std::string_view)>;

/// Parts of `text`, at least one, without the space or the '\n' at which each ends. A word that no
/// line has room for is broken between characters.
std::vector<std::string_view> break_lines(std::string_view text, const FitsLine& fits);

/// As many whole characters as have room before an ellipsis, and the ellipsis.
std::string shortened(std::string_view text, const FitsLine& fits);

/// Makes the space in "12. C3" and in "12... A1B1" one at which no line breaks.
std::string keep_moves_whole(std::string_view text);

}  // namespace bagh::viewer
