// What `bagh query` says of one position, for people.
#pragma once

#include <string>

#include "analysis/answers/answers.hpp"
#include "cli/printing/console.hpp"

namespace bagh {

/// The board, the verdict, and a table of the moves.
std::string answer_as_text(const Console& console, const QueryAnswer& answer);
/// The position and its value, on one line.
std::string answer_as_line(const QueryAnswer& answer);

}  // namespace bagh
