// A seeded match between two computer players.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/play/live_game.hpp"
#include "engine/players/player_kind.hpp"
#include "io/errors.hpp"

namespace bagh {

struct Entrant {
  /// Called once for each game, from any thread.
  std::function<std::unique_ptr<Player>(std::uint64_t seed)> make;
  /// What it judges draws by, if it plays by the database.
  const Oracle* oracle = nullptr;
  /// False for one that cannot be asked, such as a program that speaks UGI.
  bool discusses_draws = true;
};

/// The oracle must outlive it, and is used only if the kind needs one. `effort` is for `perfect`.
Entrant entrant_of(PlayerKind kind, const Oracle* oracle = nullptr,
                   std::optional<std::int64_t> effort = std::nullopt);

/// Where an entrant does not discuss draws, a game that neither side can win is adjudicated a draw
/// after this many quiet plies.
inline constexpr int plies_before_adjudication = 200;

enum class Foul : std::uint8_t { illegal_move, time, crash };

inline constexpr std::array all_fouls{Foul::illegal_move, Foul::time, Foul::crash};

/// "illegal_move", "time" or "crash".
std::string_view name_of(Foul foul);

/// A player that throws this in a match loses that game, and the match goes on.
class Forfeit : public Error {
 public:
  Forfeit(Foul foul, const Error& what_happened) : Error(what_happened), foul_(foul) {}

  Foul foul() const { return foul_; }

 private:
  Foul foul_;
};

/// How many games an entrant has lost by each foul.
class Fouls {
 public:
  void add(Foul foul) { ++counts_.at(static_cast<std::size_t>(foul)); }
  int operator[](Foul foul) const { return counts_.at(static_cast<std::size_t>(foul)); }

 private:
  std::array<int, all_fouls.size()> counts_{};
};

/// Plays to the end. Each side offers and accepts draws as it would against a person.
LiveGame play_game(const Game& game, const Entrant& tigers, const Entrant& goats,
                   std::uint64_t seed, Repetition repetition = Repetition::draw);

struct Interval {
  double low = 0;
  double high = 1;
};

/// Wilson's 95% interval for a share, from 0 to 1, of at least one trial.
Interval interval_of(double share, int trials);

struct MatchTally {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  int games() const { return wins + draws + losses; }
  /// From 0 to 1; a draw counts half. There must be a game.
  double score() const { return (wins + draws / 2.0) / games(); }
  /// For the score. Draws only lessen the spread, so it errs on the wide side.
  Interval interval() const { return interval_of(score(), games()); }

  /// The same games as the opponent counts them.
  MatchTally reversed() const { return {losses, draws, wins}; }

  MatchTally operator+(const MatchTally& other) const {
    return {wins + other.wins, draws + other.draws, losses + other.losses};
  }
  bool operator==(const MatchTally&) const = default;
};

/// How the first entrant did.
struct MatchResult {
  MatchTally as_tigers;
  MatchTally as_goats;
  Fouls first_fouls;
  Fouls second_fouls;
  int adjudicated = 0;  ///< Of the draws.

  MatchTally overall() const { return as_tigers + as_goats; }
};

struct MatchGame {
  int number = 0;  ///< From 0.
  LiveGame live;   ///< A forfeit is by the side to move.
  std::optional<Forfeit> forfeit;

  Side side_of_first = Side::tigers;
};

struct MatchOptions {
  int games = 100;
  std::uint64_t seed = 0;
  int threads = 1;  ///< At most. The result does not depend on it.
  /// Told how many games are finished, by one thread at a time.
  std::function<void(int)> on_progress;
  /// Given each game by the thread that played it: in any order, and several at a time.
  std::function<void(const MatchGame&)> on_game;
  Repetition repetition = Repetition::draw;
  /// What games are adjudicated by. With none, or if it fails, a short search judges.
  const Oracle* referee = nullptr;
  /// The first entrant keeps this side.
  std::optional<Side> side_of_first;
  /// The games begin in these, in turn. With none they begin at the game's own start.
  std::vector<Position> starts;
};

/// Unless it keeps a side, the first entrant has the tigers in the first game, and then they
/// alternate: from game to game, and also each time that a start comes round.
MatchResult play_match(const Game& game, const Entrant& first, const Entrant& second,
                       const MatchOptions& options);

}  // namespace bagh
