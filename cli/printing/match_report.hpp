// The result of a match, for people.
#pragma once

#include <string>

#include "analysis/answers/answers.hpp"

namespace bagh {

/// The first player's scores, and then each player's blunders and forfeits.
std::string match_as_text(const MatchAnswer& answer);

}  // namespace bagh
