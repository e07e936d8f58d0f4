// Who plays which side, and the tags that keep this in a record.
#pragma once

#include <optional>
#include <string>

#include "engine/play/level.hpp"
#include "engine/records/record.hpp"

namespace bagh {

struct Seating {
  /// The person's side; none when two people play.
  std::optional<Side> person;
  Level level = Level::perfect;
  /// Whether `stand_in_level` has made any of the moves that `level` should have.
  bool stood_in = false;

  /// The level that the whole game can be said to be against.
  Level level_met() const { return stood_in ? stand_in_level : level; }
};

/// Sets `Mode` (tiger, goat or both), `Level`, and `WantedLevel` where that differs.
void write_seating(Record& record, const Seating& seating);
/// Nothing for a record from elsewhere.
std::optional<Seating> seating_of(const Record& record);

}  // namespace bagh
