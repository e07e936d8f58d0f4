// What the reviews of many games add up to.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "analysis/review/review.hpp"

namespace bagh {

/// From the tag Tigers or Goats, made printable. Empty if that names nobody.
std::string player_in(const Record& record, Side side);

struct PlayerTotals {
  std::string name;  ///< As it was first spelt.
  SideSummary moves;
  int games = 0;  ///< Unfinished ones too.
  int wins = 0;
  int draws = 0;
  int losses = 0;

  double points() const { return wins + draws / 2.0; }
};

struct ReviewTotals {
  /// Gives the same text for all spellings of one name.
  std::function<std::string(std::string_view)> key_of_name = [](std::string_view name) {
    return std::string(name);
  };

  std::int64_t tigers_won = 0;
  std::int64_t goats_won = 0;
  std::int64_t drawn = 0;
  std::int64_t unfinished = 0;
  std::int64_t not_reviewed = 0;
  std::int64_t results_only = 0;  ///< Those not reviewed whose results are counted.
  SideSummary tigers;
  SideSummary goats;
  /// By the keys of their names, whichever side each had.
  std::map<std::string, PlayerTotals> players;
  bool ignores_ban = false;  ///< In any of the reviews.

  /// Those that were reviewed, and those that count by their results alone.
  std::int64_t games() const { return tigers_won + goats_won + drawn + unfinished; }

  /// By points, and then by accuracy.
  std::vector<PlayerTotals> standings() const;

  void add(const Record& record, const Review& review);
  /// For a game that could not be reviewed. Without a result, it adds nothing.
  void add_result(const Record& record, std::optional<Winner> result);
};

}  // namespace bagh
