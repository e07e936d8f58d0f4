// Finds the characters in UTF-8 text as a reader counts them: a letter with its marks, or a whole
// conjunct, is one. A byte that is not UTF-8 is a character by itself.
#pragma once

#include <cstddef>
#include <string_view>

namespace bagh::viewer {

/// Takes the first code point off a text that is not empty.
char32_t take_code_point(std::string_view& text);

/// These take and return offsets in bytes, and stop at the ends of the text.
std::size_t next_character(std::string_view text, std::size_t at);
std::size_t previous_character(std::string_view text, std::size_t at);
std::size_t previous_code_point(std::string_view text, std::size_t at);

/// The longest start of the text, in whole characters, that has at most that many bytes.
std::string_view first_bytes(std::string_view text, std::size_t most);

}  // namespace bagh::viewer
