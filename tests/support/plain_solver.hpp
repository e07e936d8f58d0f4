// A slow solver that is plainly right: every position in a hash map, and the rules of the engine.
// It shares nothing with solver/ or db/, and is the standard that they are held to.
#pragma once

#include <functional>
#include <unordered_map>
#include <vector>

#include "engine/rules/oracle.hpp"

namespace bagh {

/// Every valid position in which the last kill has not been made, reachable or not.
void for_each_position(const Game& game, const std::function<void(const Position&)>& visit);

class PlainSolver final : public Oracle {
 public:
  /// With `up_to_symmetry` it keeps one of each set of mirror images, to fit larger boards.
  explicit PlainSolver(Game game, bool up_to_symmetry = false);

  const Game& game() const override { return game_; }
  Value value(const Position& position) const override;
  int countdown(const Position& position) const override;
  std::size_t positions() const { return nodes_.size(); }

 private:
  struct Node {
    Value value;
    int countdown = 0;
    int open_moves = 0;
    std::vector<const Position*> predecessors;
  };

  void find_wins();
  void find_forced_kills(int kills);
  /// Calls `visit` for each move to the position that keeps the kills which are owed.
  template <typename Visit>
  void for_each_way_to(const Position& position, const Visit& visit);
  /// Gives 1 to the tigers' turns that can kill at once, and counts the steps of each goats' turn.
  std::unordered_map<const Node*, int> begin_countdowns();
  void count_down();
  Position key(const Position& position) const;

  Game game_;
  bool up_to_symmetry_;
  std::unordered_map<Position, Node> nodes_;
};

}  // namespace bagh
