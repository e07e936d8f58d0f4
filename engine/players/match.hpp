// A seeded match between two computer players.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "engine/play/live_game.hpp"
#include "engine/players/player.hpp"

namespace bagh {

struct Entrant {
  /// Called once for each game, from any thread.
  std::function<std::unique_ptr<Player>(std::uint64_t seed)> make;
  /// What it judges draws by, if it plays by the database.
  const Oracle* oracle = nullptr;
};

/// Plays to the end. Each side offers and accepts draws as it would against a person.
LiveGame play_game(const Game& game, const Entrant& tigers, const Entrant& goats,
                   std::uint64_t seed);

struct MatchTally {
  struct Interval {
    double low = 0;
    double high = 1;
  };

  int wins = 0;
  int draws = 0;
  int losses = 0;

  int games() const { return wins + draws + losses; }
  /// From 0 to 1; a draw counts half. There must be a game.
  double score() const { return (wins + draws / 2.0) / games(); }
  /// Wilson's 95% interval for the score. Draws only lessen the spread, so it errs on the wide
  /// side.
  Interval interval() const;

  MatchTally operator+(const MatchTally& other) const {
    return {wins + other.wins, draws + other.draws, losses + other.losses};
  }
  bool operator==(const MatchTally&) const = default;
};

/// How the first entrant did.
struct MatchResult {
  MatchTally as_tigers;
  MatchTally as_goats;

  MatchTally overall() const { return as_tigers + as_goats; }
};

struct MatchOptions {
  int games = 100;
  std::uint64_t seed = 0;
  int threads = 1;  ///< At most. The result does not depend on it.
  /// Told how many games are finished, by one thread at a time.
  std::function<void(int)> on_progress;
};

/// The first entrant has the tigers in the first game, and then sides alternate.
MatchResult play_match(const Game& game, const Entrant& first, const Entrant& second,
                       const MatchOptions& options);

}  // namespace bagh
