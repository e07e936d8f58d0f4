// What `bagh query` says of one position, as one row of a table.
#pragma once

#include <string>

#include "analysis/answers/answers.hpp"

namespace bagh {

std::string query_csv_heading(QueryParts parts);
std::string query_csv_row(const QueryAnswer& answer);
/// The input stands in the position's place.
std::string query_csv_row(const QueryFailure& failure, QueryParts parts);

}  // namespace bagh
