// What one go at a practice means for the person's drills.
#pragma once

#include <optional>

#include "analysis/training/drills.hpp"
#include "analysis/training/practice.hpp"
#include "analysis/training/training_log.hpp"

namespace bagh {

/// A drill that was answered, or a new one.
struct DrillChange {
  Drill drill;
  std::optional<bool> right;
  WallTime now;

  void write_to(TrainingLog& log) const;
  /// When the position comes back, or that it is learnt.
  Message news() const;
};

class DrillKeeper {
 public:
  /// For free practice, whose every mistake becomes a drill.
  DrillKeeper() = default;
  /// Only the first try at a drill counts, and not with a hint.
  explicit DrillKeeper(const Drill& drill) : is_drill_(true), unanswered_(drill) {}

  bool is_drill() const { return is_drill_; }

  std::optional<DrillChange> after_move(const Practice& practice, WallTime now);
  std::optional<DrillChange> after_hint(WallTime now) { return answer(false, now); }

 private:
  std::optional<DrillChange> answer(bool right, WallTime now);

  bool is_drill_ = false;
  std::optional<Drill> unanswered_;
};

}  // namespace bagh
