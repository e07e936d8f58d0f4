// How a person has done against the computer: results and blunders by side, level and month.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "analysis/training/drills.hpp"
#include "engine/play/level.hpp"
#include "engine/records/record.hpp"

namespace bagh {

/// For the person.
enum class GameOutcome : std::uint8_t { won, drawn, lost, unfinished };

std::string_view name_of(GameOutcome outcome);

/// What the score needs of one game.
struct PlayedGame {
  std::string day;  ///< "2025-03-14", or "?" if the record does not say.
  Side side = Side::goats;
  Level level = Level::perfect;
  std::optional<Winner> result;
  /// The `puzzle_id` of each position in which the person blundered; nothing if it is not judged.
  std::optional<std::vector<std::string>> blunders;
  Repetition repetition = Repetition::draw;
  /// As `blunders`. Nothing, too, if the database had no forced kills.
  std::optional<std::vector<std::string>> concessions;

  GameOutcome outcome() const;
  /// Blunders and concessions, if it is judged.
  std::optional<std::size_t> mistakes() const;

  bool operator==(const PlayedGame&) const = default;
};

/// Whether that oracle has no more to say of it.
bool is_judged(const PlayedGame& game, const Oracle& oracle);

struct JudgedGame {
  PlayedGame played;
  std::vector<Drill> drills;  ///< Due at once.
};

/// Nothing unless a person played it against the computer. The oracle is for its game, or null.
std::optional<JudgedGame> judge_game(const Record& record, const Oracle* oracle, WallTime now);

struct GameTally {
  int won = 0;
  int drawn = 0;
  int lost = 0;
  int unfinished = 0;
  int blunders = 0;
  int concessions = 0;
  std::vector<PlayedGame> games;  ///< In the order in which they were given.

  /// "3 won, 1 drawn, 2 lost".
  Message results() const;
  /// "7 blunders and 20 concessions in 6 games", of those that are judged.
  Message blunder_count() const;
};

struct Score {
  GameTally all;
  std::map<std::pair<Side, Level>, GameTally> by_seat;
  /// Apart from those, as the top level is not perfect there.
  std::map<std::pair<Side, Level>, GameTally> by_seat_under_ban;
  std::map<std::string, GameTally> by_month;  ///< By "2025-03".

  /// Each tally under its name, in the order in which to show them.
  std::vector<std::pair<Message, const GameTally*>> rows() const;
};

Score score_of(std::span<const PlayedGame> games);

}  // namespace bagh
