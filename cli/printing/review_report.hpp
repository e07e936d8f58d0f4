// A game's review, for people.
#pragma once

#include <string>

#include "analysis/answers/answers.hpp"
#include "analysis/review/story.hpp"
#include "cli/printing/console.hpp"

namespace bagh {

/// Several lines. With `every_move` false, only the moves that call for a remark. `stories` may be
/// empty.
std::string review_as_text(const Console& console, const ReviewAnswer& answer,
                           const Stories& stories, bool every_move);

std::string review_as_text(const Console& console, const SearchReviewAnswer& answer);

std::string totals_as_text(const Console& console, const ReviewTotals& totals);

}  // namespace bagh
