// Users' text, taken apart and shown back safely, and numbers put into words.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bagh {

/// The longest line of input: a position, a command, a line of a batch.
inline constexpr std::size_t max_line_bytes = 65'536;

// These know ASCII only, whatever the locale.
constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
constexpr bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
constexpr bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}
std::string to_upper(std::string_view text);
std::string to_lower(std::string_view text);
std::string capitalised(std::string_view words);
std::string_view trim(std::string_view text);
std::vector<std::string_view> split_words(std::string_view text);

/// The value of a text that is all digits and fits an int.
std::optional<int> parse_count(std::string_view text);

/// Undoes what word processors and web pages do to typed text: no-break spaces, dashes, curly
/// quotes and the multiplication sign become ASCII; byte-order marks and zero-width spaces go.
std::string as_typed(std::string_view text);

/// Valid UTF-8 with no control characters: any other byte is spelt out, as in `\x1b`.
std::string printable(std::string_view text);

/// Users' text for a message: printable, and cut short if it is long.
std::string excerpt(std::string_view text);
std::string in_quotes(std::string_view text);

/// "1 goat", "3 goats".
std::string count_of(std::int64_t count, std::string_view noun);
/// "1 ply", "35 plies".
std::string count_plies(int plies);

/// "33,135,682,052".
std::string with_commas(std::uint64_t number);

/// "3.1 GB", "412 MB", "18 kB", in powers of ten.
std::string format_bytes(double bytes);

/// "0.25 s", "42 s", "3 min 5 s", "2 h 10 min".
std::string format_seconds(double seconds);

/// The candidates that `word` could be a slip for, nearest first.
std::vector<std::string> nearest_words(std::string_view word,
                                       const std::vector<std::string>& candidates);

}  // namespace bagh
