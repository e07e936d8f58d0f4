// Writes a review into its record, as marks, comments and lines. The game stays as it was played,
// its nodes keep their names, and writing the same again changes nothing.
#pragma once

#include "analysis/review/review.hpp"
#include "analysis/review/search_review.hpp"
#include "analysis/review/story.hpp"
#include "analysis/words/message.hpp"

namespace bagh {

/// With each of `stories`, its cause and its two lines.
Record annotate(Record record, const Review& review, const Language& language,
                const Stories& stories = {});

/// It gets no marks, as those are verdicts.
Record annotate(Record record, const SearchReview& review, const Language& language);

}  // namespace bagh
