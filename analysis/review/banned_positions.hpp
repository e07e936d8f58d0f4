// What the ban forbids at one turn of a recorded game.
#pragma once

#include <memory>
#include <span>
#include <unordered_map>

#include "engine/records/record.hpp"

namespace bagh {

/// Cheap to copy: the turns of a game share its positions.
class BannedPositions {
 public:
  /// As in a game without the ban.
  BannedPositions() = default;
  /// At the record's start. Throws InputError, which names the move, if its main line breaks the
  /// ban.
  explicit BannedPositions(const Record& record);

  /// The same game, after so many plies of its main line.
  BannedPositions after_plies(int plies) const;

  bool is_in_force() const { return plies_of_ != nullptr; }
  bool contains(const Position& position) const;
  /// How many of the line's first moves keep to the ban. They are played from `position`.
  int allowed_plies(const Game& game, Position position, std::span<const Move> line) const;
  bool allows(const Game& game, const Position& position, std::span<const Move> line) const {
    return allowed_plies(game, position, line) == std::ssize(line);
  }

 private:
  std::shared_ptr<const std::unordered_map<Position, int>> plies_of_;
  int plies_ = 0;
};

}  // namespace bagh
