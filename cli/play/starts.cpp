#include "cli/play/starts.hpp"

#include "cli/input_argument.hpp"
#include "engine/notation/list_line.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/referee.hpp"

namespace bagh {
namespace {

Position read_start(const Game& game, const TextInput::InputLine& line) {
  if (line.too_long) {
    throw InputError(listed_line_too_long, max_line_bytes);
  }
  const Position start = parse_position(game, listed_position(line.text));
  if (const std::optional<Ending> ending = ending_of(game, start)) {
    throw why_over(game, *ending);
  }
  return start;
}

}  // namespace

std::vector<Position> read_starts(const Game& game, TextInput input) {
  std::vector<Position> starts;
  for (std::int64_t number = 1; const auto line = input.read_line(); ++number) {
    if (!line->too_long && is_blank_or_comment(line->text)) {
      continue;
    }
    if (starts.size() == most_starts) {
      throw InputError({"too-many-starts", "a list has at most {limit:commas} starts"},
                       most_starts);
    }
    try {
      starts.push_back(read_start(game, *line));
    } catch (const InputError& error) {
      throw InputError({"in-starts", "line {line} of the starts: {cause}"}, number, error);
    }
  }
  if (starts.empty()) {
    throw InputError({"no-starts", "the list of starts has no position"});
  }
  return starts;
}

}  // namespace bagh
