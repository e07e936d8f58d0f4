#include "analysis/training/drills.hpp"

#include <algorithm>

#include "engine/notation/notation.hpp"

namespace bagh {

Drill drill_of(const Puzzle& puzzle, WallTime now) {
  const std::optional<int> plies = puzzle.goal != Goal::win
                                       ? std::optional(static_cast<int>(puzzle.solution.size()))
                                       : std::nullopt;
  return {DrillSource::puzzle,       puzzle.position,          std::nullopt, plies, 0,
          now + drill_waits.front(), puzzle.goal == Goal::kill};
}

std::optional<Drill> after_answer(Drill drill, bool right, WallTime now) {
  drill.streak = right ? drill.streak + 1 : 0;
  if (drill.streak >= std::ssize(drill_waits)) {
    return std::nullopt;
  }
  drill.due = now + drill_waits.at(drill.streak);
  return drill;
}

Message origin_of(const Game& game, const Drill& drill) {
  if (!drill.mistake) {
    return say("drill.from-puzzle");
  }
  return say(drill.source == DrillSource::game ? "drill.from-game" : "drill.from-practice",
             {{"move", format_move(game, *drill.mistake)}});
}

Message words_for(std::chrono::seconds wait) {
  using std::chrono::round;
  if (const auto minutes = round<std::chrono::minutes>(wait).count(); minutes < 60) {
    return say("time.minutes", {{"count", std::max<std::int64_t>(minutes, 1)}});
  }
  if (const auto hours = round<std::chrono::hours>(wait).count(); hours < 24) {
    return say("time.hours", {{"count", hours}});
  }
  return say("time.days", {{"count", round<std::chrono::days>(wait).count()}});
}

}  // namespace bagh
