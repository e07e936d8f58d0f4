// What the reviews of many games add up to.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "analysis/review/review.hpp"

namespace bagh {

struct ReviewTotals {
  std::int64_t tigers_won = 0;
  std::int64_t goats_won = 0;
  std::int64_t drawn = 0;
  std::int64_t unfinished = 0;
  std::int64_t not_reviewed = 0;
  std::int64_t results_only = 0;  ///< Those not reviewed whose results are counted.
  SideSummary tigers;
  SideSummary goats;
  /// By the names in the tags Tigers and Goats, made printable, whichever side each had.
  std::map<std::string, SideSummary> players;

  bool ignores_ban = false;  ///< In any of the reviews.

  /// Those that were reviewed, and those that count by their results alone.
  std::int64_t games() const { return tigers_won + goats_won + drawn + unfinished; }

  void add(const Record& record, const Review& review);
  /// For a game that could not be reviewed. Without a result, it adds nothing.
  void add_result(const Record& record, std::optional<Winner> result);
};

}  // namespace bagh
