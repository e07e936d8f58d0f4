// A number for each move that a board has room for, as the output of a network wants.
//
// The placements come first, by their point. Then the steps and then the kills, each by the point
// that they leave and then by the one that they reach. So the numbers follow from the board alone.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/rules/game.hpp"

namespace bagh {

class Actions {
 public:
  explicit Actions(const Board& board);

  std::size_t size() const { return moves_.size(); }
  std::span<const Move> moves() const { return moves_; }
  /// Throws InputError if there is no such action.
  Move move(std::int64_t number) const;
  /// The board must have room for the move.
  int number_of(Move move) const { return numbers_[row_of(move)][index_of(move.to)]; }

 private:
  static int row_of(Move move) { return move.is_placement() ? max_points : index_of(move.from); }

  std::vector<Move> moves_;
  std::array<std::array<std::int16_t, max_points>, max_points + 1> numbers_{};
};

/// Those that make each position of the game into another with the same value. The identity is
/// first.
std::vector<Symmetry> symmetries_for_training(const Game& game);

}  // namespace bagh
