#include "analysis/find/pattern.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "engine/notation/notation.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

/// The letters without their slashes, which are either all in place or all left out.
std::string join_rows(const Board& board, std::string_view letters) {
  const auto rows = static_cast<std::size_t>(std::ranges::count(letters, '/')) + 1;
  const std::vector<int> lengths = rows > 1 ? row_lengths(board) : std::vector{board.size()};
  if (rows != lengths.size()) {
    throw InputError(fmt::format("the pattern has {} rows, not {}", rows, lengths.size()));
  }
  std::string joined;
  for (std::size_t i = 0; i < rows; ++i) {
    const std::string_view row = letters.substr(0, letters.find('/'));
    if (std::ssize(row) != lengths[i]) {
      throw InputError(fmt::format("{}the pattern has {}, not {}",
                                   rows > 1 ? fmt::format("row {} of ", i + 1) : "",
                                   count_of(std::ssize(row), "point"), lengths[i]));
    }
    joined += row;
    letters.remove_prefix(std::min(row.size() + 1, letters.size()));
  }
  return joined;
}

}  // namespace

Pattern parse_pattern(const Board& board, std::string_view text) {
  std::string letters = to_upper(as_typed(text));
  std::erase_if(letters, is_space);
  if (const std::size_t at = letters.find_first_not_of("TBGX.-?*/"); at != std::string::npos) {
    throw InputError(fmt::format(
        "the pattern has {} where T, G, X or ? should be; it is a board alone, with no counts",
        in_quotes(letters.substr(at))));
  }
  letters = join_rows(board, letters);
  Pattern pattern;
  for (const Point point : board.points()) {
    const char letter = letters[index_of(point)];
    if (letter == 'T' || letter == 'B') {
      pattern.tigers = pattern.tigers.with(point);
    } else if (letter == 'G') {
      pattern.goats = pattern.goats.with(point);
    } else if (letter != '?' && letter != '*') {
      pattern.empty = pattern.empty.with(point);
    }
  }
  return pattern;
}

}  // namespace bagh
