// The JSON of each answer: one object on one line, with its newline, in ASCII. Bytes that are not
// UTF-8 become U+FFFD. Keys may be added, but those that are released keep their order and values.
#pragma once

#include <string>

#include "analysis/answers/answers.hpp"

namespace bagh {

struct SliceCounts;

std::string json_line(const QueryAnswer& answer);
std::string json_line(const QueryFailure& failure);
std::string json_line(const ReviewAnswer& answer);
std::string json_line(const SearchReviewAnswer& answer);
std::string json_line(const ReviewFailure& failure);
std::string json_line(const ReviewTotals& totals);
std::string json_line(const MatchAnswer& answer);
std::string json_line(const PuzzleAnswer& answer);
std::string json_line(const OpeningAnswer& answer);
std::string json_line(const FindAnswer& answer);
std::string json_line(const CountAnswer& answer);
std::string json_line(const InfoAnswer& answer);
std::string json_line(const InfoFailure& failure);
std::string json_line(const SliceCounts& counts);

}  // namespace bagh
