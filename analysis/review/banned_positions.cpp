#include "analysis/review/banned_positions.hpp"

#include <unordered_set>
#include <utility>

#include "engine/play/live_game.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {

BannedPositions::BannedPositions(const Record& record) {
  if (record.repetition != Repetition::ban) {
    return;
  }
  const LiveGame live = LiveGame::from_record(record);
  std::unordered_map<Position, int> plies_of;
  for (const Position& position : live.positions()) {
    plies_of.emplace(position, static_cast<int>(plies_of.size()));
  }
  plies_of_ = std::make_shared<const std::unordered_map<Position, int>>(std::move(plies_of));
}

BannedPositions BannedPositions::after_plies(int plies) const {
  BannedPositions later = *this;
  later.plies_ = plies;
  return later;
}

bool BannedPositions::contains(const Position& position) const {
  if (!is_in_force()) {
    return false;
  }
  const auto found = plies_of_->find(position);
  return found != plies_of_->end() && found->second <= plies_;
}

int BannedPositions::allowed_plies(const Game& game, Position position,
                                   std::span<const Move> line) const {
  if (!is_in_force()) {
    return static_cast<int>(line.size());
  }
  std::unordered_set<Position> seen{position};
  int plies = 0;
  for (const Move move : line) {
    position = after(game, position, move);
    if (contains(position) || !seen.insert(position).second) {
      break;
    }
    ++plies;
  }
  return plies;
}

}  // namespace bagh
