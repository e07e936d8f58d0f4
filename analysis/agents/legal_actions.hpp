// The legal moves as a bit for each action, with no branch that depends on the board.
//
// `for_each_move` spends most of its time on branches that it cannot foresee. Here a table gives
// the actions that leave any of eight points, another those that reach them, and a third those that
// jump them. A test holds the two ways to the same moves.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "analysis/agents/actions.hpp"

namespace bagh {

class LegalActions {
 public:
  static constexpr std::size_t actions_in_word = 64;

  LegalActions(const Game& game, const Actions& actions);

  std::size_t words() const { return words_.size(); }

  /// Action n is bit n % 64 of word n / 64.
  void find(const Position& position, std::span<std::uint64_t> legal) const;

 private:
  /// The actions that touch a set of points in one way.
  class ByPoints {
   public:
    void add(Point point, std::uint64_t action);

    std::uint64_t operator[](PointSet points) const {
      const std::uint32_t bits = points.bits();
      return by_byte_[0][bits % 256] | by_byte_[1][(bits >> 8U) % 256] |
             by_byte_[2][(bits >> 16U) % 256] | by_byte_[3][bits >> 24U];
    }

   private:
    std::array<std::array<std::uint64_t, 256>, 4> by_byte_{};
  };

  struct Word {
    std::uint64_t placements = 0;
    std::uint64_t steps = 0;
    std::uint64_t kills = 0;
    ByPoints leaving;
    ByPoints reaching;
    ByPoints jumping;
  };

  int captures_to_win_;
  bool kills_compulsory_;
  std::vector<Word> words_;
};

}  // namespace bagh
