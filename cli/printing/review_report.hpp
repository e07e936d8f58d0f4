// A game's review, for people and for programs.
#pragma once

#include <cstdint>
#include <string>

#include "analysis/review/review.hpp"
#include "cli/printing/console.hpp"

namespace bagh {

/// Several lines. With `every_move` false, only the moves that call for a remark.
std::string review_as_text(const Console& console, std::int64_t number, const Record& record,
                           const Review& review, bool every_move);

/// One line, with its newline.
std::string review_as_json(std::int64_t number, const Record& record, const Review& review);

}  // namespace bagh
