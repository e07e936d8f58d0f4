// The one JSON form of each answer. Keys may be added, but those that are released keep their
// values.
#pragma once

#include "analysis/answers/answers.hpp"
#include "io/json.hpp"

namespace bagh {

struct SliceCounts;

Json json_of(const QueryAnswer& answer);
Json json_of(const QueryFailure& failure);
Json json_of(const ReviewAnswer& answer);
Json json_of(const SearchReviewAnswer& answer);
Json json_of(const ReviewFailure& failure);
Json json_of(const ReviewTotals& totals);
Json json_of(const Interval& interval);
Json json_of(const Fouls& fouls);
Json json_of(const MatchAnswer& answer);
Json json_of(const OpeningAnswer& answer);
Json json_of(const FindAnswer& answer);
Json json_of(const CountAnswer& answer);
Json json_of(const InfoAnswer& answer);
Json json_of(const InfoFailure& failure);
Json json_of(const SliceCounts& counts);

}  // namespace bagh
