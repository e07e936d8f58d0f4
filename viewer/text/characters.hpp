// Finds the characters in UTF-8 text as a reader counts them: a letter with its marks, or a whole
// conjunct, is one. A byte that is not UTF-8 is a character by itself.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace bagh::viewer {

/// What Pango can take: each byte that is not UTF-8 becomes a '?', so that no offset changes.
std::string as_valid_utf8(std::string_view text);

/// These take and return offsets in bytes, and stop at the ends of the text.
std::size_t next_character(std::string_view text, std::size_t at);
std::size_t previous_character(std::string_view text, std::size_t at);
std::size_t previous_code_point(std::string_view text, std::size_t at);

}  // namespace bagh::viewer
