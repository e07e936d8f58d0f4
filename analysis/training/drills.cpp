#include "analysis/training/drills.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/notation/notation.hpp"
#include "io/text.hpp"

namespace bagh {

Drill drill_of(const Puzzle& puzzle, WallTime now) {
  const std::optional<int> plies = puzzle.goal == Goal::draw
                                       ? std::optional(static_cast<int>(puzzle.solution.size()))
                                       : std::nullopt;
  return {DrillSource::puzzle, puzzle.position, std::nullopt, plies, 0, now + drill_waits.front()};
}

std::optional<Drill> after_answer(Drill drill, bool right, WallTime now) {
  drill.streak = right ? drill.streak + 1 : 0;
  if (drill.streak >= std::ssize(drill_waits)) {
    return std::nullopt;
  }
  drill.due = now + drill_waits.at(drill.streak);
  return drill;
}

std::string describe(const Game& game, const Drill& drill) {
  if (!drill.mistake) {
    return "You got this puzzle wrong.";
  }
  return fmt::format("In {} you played {} here.",
                     drill.source == DrillSource::game ? "a game" : "practice",
                     format_move(game, *drill.mistake));
}

std::string describe_wait(std::chrono::seconds wait) {
  using std::chrono::round;
  if (const auto minutes = round<std::chrono::minutes>(wait).count(); minutes < 60) {
    return count_of(std::max<std::int64_t>(minutes, 1), "minute");
  }
  if (const auto hours = round<std::chrono::hours>(wait).count(); hours < 24) {
    return count_of(hours, "hour");
  }
  return count_of(round<std::chrono::days>(wait).count(), "day");
}

}  // namespace bagh
