#include "io/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include <fmt/format.h>
#include <utf8.h>

namespace bagh {
namespace {

bool is_printable(std::uint32_t code) {
  const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
  const bool reverses_text =
      (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return !control && !reverses_text && code != 0xFFFE && code != 0xFFFF;
}

/// The length of the UTF-8 character that starts `text`; 0 if it is malformed or a control.
std::size_t printable_length(std::string_view text) {
  constexpr std::size_t longest_character = 4;
  const char* const start = text.data();
  const char* const valid_end =
      utf8::find_invalid(start, start + std::min(text.size(), longest_character));
  const char* next = start;
  return valid_end != start && is_printable(utf8::next(next, valid_end)) ? next - start : 0;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replace = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replace, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

std::string with_case(std::string_view text, char from, char to) {
  std::string result(text);
  for (char& c : result) {
    if (c >= from && c < from + 26) {
      c = static_cast<char>(c - from + to);
    }
  }
  return result;
}

}  // namespace

std::string to_upper(std::string_view text) {
  return with_case(text, 'a', 'A');
}

std::string to_lower(std::string_view text) {
  return with_case(text, 'A', 'a');
}

std::string capitalised(std::string_view words) {
  return words.empty() ? "" : to_upper(words.substr(0, 1)) + std::string(words.substr(1));
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) {
    text.remove_prefix(1);
  }
  while (!text.empty() && is_space(text.back())) {
    text.remove_suffix(1);
  }
  return text;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
    words.emplace_back(text.begin(), std::ranges::find_if(text, is_space));
  }
  return words;
}

std::optional<int> parse_count(std::string_view text) {
  int count = 0;
  if (!std::ranges::all_of(text, is_digit) ||
      std::from_chars(text.data(), text.data() + text.size(), count).ec != std::errc()) {
    return std::nullopt;
  }
  return count;
}

std::string as_typed(std::string_view text) {
  using Replacement = std::pair<std::string_view, std::string_view>;
  static constexpr std::array<Replacement, 14> replacements{{{"\u00A0", " "},
                                                             {"\u202F", " "},
                                                             {"\u2009", " "},
                                                             {"\u3000", " "},
                                                             {"\uFEFF", ""},
                                                             {"\u200B", ""},
                                                             {"\u2011", "-"},
                                                             {"\u2013", "-"},
                                                             {"\u2014", "-"},
                                                             {"\u2212", "-"},
                                                             {"\u00D7", "x"},
                                                             {"\u201C", "\""},
                                                             {"\u201D", "\""},
                                                             {"\u2026", "..."}}};
  std::string typed;
  typed.reserve(text.size());
  while (!text.empty()) {
    Replacement next{text.substr(0, 1), text.substr(0, 1)};
    if (static_cast<unsigned char>(text.front()) >= 0x80) {
      for (const Replacement& each : replacements) {
        next = text.starts_with(each.first) ? each : next;
      }
    }
    typed += next.second;
    text.remove_prefix(next.first.size());
  }
  return typed;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::size_t length = printable_length(text);
    if (length == 0) {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
    } else {
      shown += text.substr(0, length);
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return shown;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t most = 80;
  std::size_t end = 0;
  while (end < text.size() && end < most) {
    end += std::max<std::size_t>(printable_length(text.substr(end)), 1);
  }
  return printable(text.substr(0, end)) + (end < text.size() ? "..." : "");
}

std::string in_quotes(std::string_view text) {
  return fmt::format("'{}'", excerpt(text));
}

std::string count_of(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string count_plies(int plies) {
  return fmt::format("{} {}", plies, plies == 1 ? "ply" : "plies");
}

std::string with_commas(std::uint64_t number) {
  if (number < 1000) {
    return std::to_string(number);
  }
  return fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string format_bytes(double bytes) {
  constexpr std::array units{"B", "kB", "MB", "GB", "TB", "PB"};
  std::size_t unit = 0;
  for (; bytes >= 999.5 && unit + 1 < units.size(); ++unit) {
    bytes /= 1000;
  }
  return fmt::format("{:.{}f} {}", bytes, unit > 0 && bytes < 9.95 ? 1 : 0, units[unit]);
}

std::string format_seconds(double seconds) {
  const std::int64_t whole = std::llround(seconds);
  if (whole < 100) {
    return fmt::format("{:.{}f} s", seconds, seconds < 1 ? 2 : 0);
  }
  if (whole < 3600) {
    return fmt::format("{} min {} s", whole / 60, whole % 60);
  }
  return fmt::format("{} h {} min", whole / 3600, whole % 3600 / 60);
}

std::vector<std::string> nearest_words(std::string_view word,
                                       const std::vector<std::string>& candidates) {
  const std::string typed = to_lower(word.substr(0, 100));
  std::multimap<std::size_t, std::string> near;
  for (const std::string& candidate : candidates) {
    const std::size_t distance = edit_distance(typed, to_lower(candidate));
    const bool begins = typed.size() >= 3 && candidate.starts_with(typed);
    if (begins || distance <= (std::max(typed.size(), candidate.size()) + 1) / 3) {
      near.emplace(distance, candidate);
    }
  }
  std::vector<std::string> words;
  words.reserve(near.size());
  for (const auto& [distance, candidate] : near) {
    words.push_back(candidate);
  }
  return words;
}

}  // namespace bagh
