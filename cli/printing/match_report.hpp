// The result of a match, for people.
#pragma once

#include <string>
#include <string_view>

#include "analysis/answers/answers.hpp"

namespace bagh {

/// `noun` is what was forfeited, such as "game". Empty if nothing was.
std::string forfeits_line(std::string_view name, const Fouls& fouls, std::string_view noun);

/// The first player's scores, and then each player's blunders and forfeits.
std::string match_as_text(const MatchAnswer& answer);

}  // namespace bagh
