// A review as CSV: one row a move.
#pragma once

#include <string>
#include <string_view>

#include "analysis/answers/answers.hpp"
#include "analysis/review/story.hpp"

namespace bagh {

inline constexpr std::string_view review_csv_head =
    "record,ply,number,side,player,position,move,winner,plies,verdict,only_move,legal,safe,"
    "conceded,cause,better,forced_kills\n";

std::string review_as_csv(const ReviewAnswer& answer, const Stories& stories);

}  // namespace bagh
