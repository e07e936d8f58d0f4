#include "cli/position_filters.hpp"

#include <string_view>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/errors.hpp"

namespace bagh {
namespace {

std::optional<Range> range_option(std::string_view name, const std::optional<std::string>& text) {
  const std::optional<Range> range = text ? parse_range(*text) : std::nullopt;
  if (text && !range) {
    throw InputError({"not-a-range",
                      "{option} takes a number or a range, as in 3, 3-5 or 3-, not {text:quoted}"},
                     name, *text);
  }
  return range;
}

}  // namespace

void PositionFilters::declare(Arguments& arguments) {
  arguments.words("PATTERN", pattern_, "A board of T, G, X (empty) and ? (anything)");
  side_.declare(arguments, "--side", "The side to move");
  arguments.text("--shed", "RANGE", shed_, "The goats in the shed: 3, 3-5, or 3- for 3 or more");
  arguments.text("--kills", "RANGE", kills_, "The goats killed so far");
  winner_.declare(arguments, "--winner", "The result with perfect play");
  arguments.text("--plies", "RANGE", plies_, "The distance of a win");
  arguments.text("--forced-kills", "RANGE", forced_kills_,
                 "The goats that the tigers get in a draw");
  arguments.flag("--zugzwang", zugzwang_, "Only where either side would rather not move");
}

Criteria PositionFilters::criteria(const Game& game) const {
  const std::string pattern = fmt::format("{}", fmt::join(pattern_, " "));
  return {pattern_.empty() ? Pattern() : parse_pattern(game.board(), pattern),
          side_.value(),
          range_option("--shed", shed_).value_or(Range()),
          range_option("--kills", kills_).value_or(Range()),
          winner_.value(),
          range_option("--plies", plies_),
          range_option("--forced-kills", forced_kills_),
          zugzwang_};
}

}  // namespace bagh
