#include "analysis/training/drill_keeper.hpp"

#include <utility>

namespace bagh {

void DrillChange::write_to(TrainingLog& log) const {
  if (right) {
    log.answer(drill, *right, now);
  } else {
    log.set(drill);
  }
}

Message DrillChange::news() const {
  const std::optional<Drill> next = right ? after_answer(drill, *right, now) : drill;
  return next ? say("drill.comes-back", {{"wait", words_for(next->due - now)}})
              : say("drill.learnt");
}

std::optional<DrillChange> DrillKeeper::after_move(const Practice& practice, WallTime now) {
  if (is_drill_ && practice.state() != Practice::State::going) {
    return answer(practice.state() == Practice::State::succeeded, now);
  }
  const std::optional<Drill> drill = is_drill_ ? std::nullopt : practice.drill_of_mistake(now);
  return drill ? std::optional(DrillChange{*drill, std::nullopt, now}) : std::nullopt;
}

std::optional<DrillChange> DrillKeeper::answer(bool right, WallTime now) {
  const std::optional<Drill> drill = std::exchange(unanswered_, std::nullopt);
  return drill ? std::optional(DrillChange{*drill, right, now}) : std::nullopt;
}

}  // namespace bagh
