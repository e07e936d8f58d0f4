// A game's review, for people.
#pragma once

#include <string>

#include "analysis/answers/answers.hpp"
#include "cli/printing/console.hpp"

namespace bagh {

/// Several lines. With `every_move` false, only the moves that call for a remark.
std::string review_as_text(const Console& console, const ReviewAnswer& answer, bool every_move);

std::string totals_as_text(const Console& console, const ReviewTotals& totals);

}  // namespace bagh
