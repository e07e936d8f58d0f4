#include "engine/notation/list_line.hpp"

#include <algorithm>
#include <string>

#include "io/text.hpp"

namespace bagh {

bool is_blank_or_comment(std::string_view line) {
  const std::string typed = as_typed(line);
  const std::string_view text = trim(typed);
  return text.empty() || text.find_first_of("#;%") == 0 || text.starts_with("//");
}

std::string_view listed_position(std::string_view line) {
  // OBX's move number has a '#' too, but no space after it.
  line = trim(line.substr(
      0, std::min({line.find_first_of(";{"), line.find(" //"), line.find("# "), line.find("  Draw"),
                   line.find("  Tigers win"), line.find("  Goats win")})));
  const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
  const std::string_view rest = line.substr(digits);
  const bool numbered =
      digits > 0 && rest.size() > 1 && rest.find_first_of(".):") == 0 && is_space(rest[1]);
  return numbered ? trim(rest.substr(1)) : line;
}

}  // namespace bagh
