#include "analysis/find/pattern.hpp"

#include <algorithm>
#include <string>
#include <vector>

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
    throw InputError({"pattern-rows", "the pattern has {rows} rows, not {wanted}"}, rows,
                     lengths.size());
  }
  std::string joined;
  for (std::size_t i = 0; i < rows; ++i) {
    const std::string_view row = letters.substr(0, letters.find('/'));
    if (std::ssize(row) != lengths[i] && rows == 1) {
      throw InputError({"pattern-length", "the pattern has {points:point}, not {wanted}"},
                       row.size(), lengths[i]);
    }
    if (std::ssize(row) != lengths[i]) {
      throw InputError(
          {"pattern-row-length", "row {row} of the pattern has {points:point}, not {wanted}"},
          i + 1, row.size(), lengths[i]);
    }
    joined += row;
    letters.remove_prefix(std::min(row.size() + 1, letters.size()));
  }
  return joined;
}

/// Writes each pile as a lower-case p, and returns their heights.
std::vector<int> take_piles(std::string& letters) {
  std::vector<int> heights;
  for (std::size_t at = letters.find('['); at != std::string::npos; at = letters.find('[')) {
    std::string_view rest = std::string_view(letters).substr(at);
    heights.push_back(take_pile(rest));
    letters.replace(at, letters.size() - rest.size() - at, "p");
  }
  return heights;
}

}  // namespace

bool Pattern::admits(PointSet found_tigers, const Piles& found_piles) const {
  const auto is_as_high = [&](Point point) {
    return found_piles.above(point) == piles.above(point);
  };
  const PointSet piled = (found_piles.points() & (goats | empty)) | piles.points();
  return (tigers - found_tigers).empty() && (found_tigers & (goats | empty)).empty() &&
         std::all_of(piled.begin(), PointSet::end(), is_as_high);
}

std::optional<Position> Pattern::matching_image(const Position& position,
                                                const std::vector<Symmetry>& symmetries) const {
  for (const Symmetry& symmetry : symmetries) {
    if (const Position image = symmetry(position); matches(image)) {
      return image;
    }
  }
  return std::nullopt;
}

Pattern parse_pattern(const Board& board, std::string_view text) {
  std::string letters = to_upper(as_typed(text));
  std::erase_if(letters, is_space);
  const std::vector<int> heights = take_piles(letters);
  if (const std::size_t at = letters.find_first_not_of("TBGXp.-?*/"); at != std::string::npos) {
    throw InputError({"pattern-letter",
                      "the pattern has {text:quoted} where T, G, X or ? should be; it is a board "
                      "alone, with no counts"},
                     letters.substr(at));
  }
  letters = join_rows(board, letters);
  Pattern pattern;
  auto height = heights.begin();
  for (const Point point : board.points()) {
    const char letter = letters[index_of(point)];
    if (letter == 'T' || letter == 'B') {
      pattern.tigers = pattern.tigers.with(point);
    } else if (letter == 'G' || letter == 'p') {
      pattern.goats = pattern.goats.with(point);
      pattern.piles = pattern.piles.with(point, letter == 'p' ? *height++ - 1 : 0);
    } else if (letter != '?' && letter != '*') {
      pattern.empty = pattern.empty.with(point);
    }
  }
  return pattern;
}

}  // namespace bagh
