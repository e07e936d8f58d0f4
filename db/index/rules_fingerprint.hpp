// What fixes the values of a game: a database is never read under other rules.
#pragma once

#include <cstdint>
#include <string>

#include "engine/rules/game.hpp"

namespace bagh {

/// 1 if the game's piles lack just one goat of being equally tall, and otherwise 0. Such a game is
/// stored as the one with that goat, after its first kill, so that the two share a database.
int spare_goats(const Game& game);

struct RulesFingerprint {
  std::uint64_t fingerprint = 0;  ///< Of the steps, the jumps and what the rule table adds.
  int points = 0;
  int tigers = 0;
  int goats = 0;
  int captures_to_win = 0;
  int piles = 0;
  int tallest_pile = 1;
  bool kills_compulsory = false;

  static RulesFingerprint of(const Game& game);
  bool operator==(const RulesFingerprint&) const = default;
};

/// "25 points, 4 tigers, 20 goats, 5 kills to win", of the game that has so many `spare_goats`.
std::string describe_rules(const RulesFingerprint& rules, int spare);
std::string describe_rules(const Game& game);

}  // namespace bagh
