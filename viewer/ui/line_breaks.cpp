#include "viewer/ui/line_breaks.hpp"

#include <algorithm>

#include "io/text.hpp"
#include "viewer/text/characters.hpp"
#include "viewer/ui/theme.hpp"

namespace bagh::viewer {
namespace {

/// No line holds more, and measuring a longer text would only take time.
constexpr std::size_t most_line_bytes = 1200;

std::size_t fitting_bytes(std::string_view text, const FitsLine& fits) {
  std::vector<std::size_t> ends;
  for (std::size_t end = 0; end < std::min(text.size(), most_line_bytes);) {
    end = next_character(text, end);
    ends.push_back(end);
  }
  const auto too_far = std::ranges::partition_point(
      ends, [&](std::size_t end) { return fits(text.substr(0, end)); });
  return too_far == ends.begin() ? 0 : *(too_far - 1);
}

std::size_t first_line_bytes(std::string_view text, const FitsLine& fits) {
  const std::string_view paragraph = text.substr(0, text.find('\n'));
  if (paragraph.size() <= most_line_bytes && fits(paragraph)) {
    return paragraph.size();
  }
  const std::size_t end = fitting_bytes(paragraph, fits);
  const std::size_t space = paragraph.rfind(' ', end);
  return space == std::string_view::npos ? std::max(end, next_character(paragraph, 0)) : space;
}

bool ends_with_move_number(std::string_view text) {
  const std::size_t digit = text.find_last_not_of('.');
  if (!text.ends_with('.') || digit == std::string_view::npos || !is_digit(text[digit])) {
    return false;
  }
  // A sentence may end with a point's name.
  const std::size_t before = text.find_last_not_of("0123456789", digit);
  return before == std::string_view::npos || !is_letter(text[before]);
}

}  // namespace

std::vector<std::string_view> break_lines(std::string_view text, const FitsLine& fits) {
  std::vector<std::string_view> lines;
  while (true) {
    lines.push_back(text.substr(0, first_line_bytes(text, fits)));
    text.remove_prefix(lines.back().size());
    if (text.empty()) {
      return lines;
    }
    text.remove_prefix(text.starts_with(' ') || text.starts_with('\n') ? 1 : 0);
  }
}

std::string shortened(std::string_view text, const FitsLine& fits) {
  const auto ended = [](std::string_view start) { return std::string(start) + "…"; };
  const auto fits_ended = [&](std::string_view start) { return fits(ended(start)); };
  return ended(text.substr(0, fitting_bytes(text, fits_ended)));
}

std::string keep_moves_whole(std::string_view text) {
  std::string kept;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool is_before_move =
        text[i] == ' ' && i + 2 < text.size() && is_letter(text[i + 1]) && is_digit(text[i + 2]);
    kept += is_before_move && ends_with_move_number(kept) ? no_break_space : text.substr(i, 1);
  }
  return kept;
}

}  // namespace bagh::viewer
