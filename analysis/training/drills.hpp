// Drills: positions that a person got wrong, which come back at growing intervals until they are
// learnt.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>

#include "analysis/puzzles/puzzles.hpp"

namespace bagh {

using WallTime = std::chrono::sys_seconds;

/// The wait after a wrong answer, and then after each right one in a row. One more, and the drill
/// is learnt.
inline constexpr std::array<std::chrono::seconds, 4> drill_waits{
    std::chrono::minutes(10), std::chrono::days(1), std::chrono::days(3), std::chrono::days(10)};

enum class DrillSource : std::uint8_t { game, puzzle, practice };

struct Drill {
  DrillSource source = DrillSource::game;
  Position position;            ///< Its side to move is the person's.
  std::optional<Move> mistake;  ///< None for a puzzle, which can go wrong at any of its moves.
  /// For how long the result must be kept; nothing for a win that must be played out.
  std::optional<int> plies = 1;
  int streak = 0;  ///< The right answers in a row.
  WallTime due;
  bool counts_goats = false;  ///< To give up a goat is a wrong answer too.

  bool operator==(const Drill&) const = default;
};

/// It asks for the whole puzzle again, from its start.
Drill drill_of(const Puzzle& puzzle, WallTime now);

/// The drill as it is next set; nothing once it is learnt.
std::optional<Drill> after_answer(Drill drill, bool right, WallTime now);

/// "In a game you played B2 here."
Message origin_of(const Game& game, const Drill& drill);

/// "10 minutes", "1 day": to the nearest of the largest unit.
Message words_for(std::chrono::seconds wait);

}  // namespace bagh
