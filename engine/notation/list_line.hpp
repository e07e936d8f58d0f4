// A line of a list that people keep by hand, with their comments and numbers.
#pragma once

#include <string_view>

namespace bagh {

/// Whether the line is blank, or starts with `#`, `;`, `%` or `//`.
bool is_blank_or_comment(std::string_view line);

/// The position on a line, without a number before it, a comment after `;`, `{`, `//` or `# `,
/// or the value that `find` and `sample` print after it.
std::string_view listed_position(std::string_view line);

}  // namespace bagh
