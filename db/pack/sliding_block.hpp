// The values, with their distances, of one block of a sliding slice with the tigers to move.
//
// Each is coded as its winner, and then a win's length: as that of the value to its left or above
// it in their matrix, or else as five digits in base 3.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "db/index/value_byte.hpp"
#include "db/pack/contexts.hpp"
#include "db/pack/geometry.hpp"

namespace bagh {

inline constexpr Scale pack_scale = Scale::without_kills();

class SlidingBlock {
 public:
  /// `values` lie at `offset` in a class of that shape.
  SlidingBlock(const Shape& shape, std::span<const Threat> threats, ContextId stage,
               std::uint32_t offset, std::span<ValueByte> values)
      : shape_(shape), threats_(threats), stage_(stage), offset_(offset), values_(values) {}

  /// Passes each value through the coder (range_coder.hpp), and keeps what it returns.
  template <typename Coder>
  void code(Coder& coder) {
    for (std::size_t i = 0; i < values_.size(); ++i) {
      const Surroundings around = surroundings_of(i);
      const auto winner = static_cast<Winner>(
          coder.code(around.winner_context, trit_of(pack_scale.winner_of(values_[i]))));
      values_[i] = winner == Winner::draw ? pack_scale.last_draw()
                                          : code_win(coder, around, winner, values_[i]);
    }
  }

 private:
  struct Surroundings {
    ContextId winner_context;
    bool has_kill;
    ValueByte left;
    ValueByte above;
  };

  Surroundings surroundings_of(std::size_t i) const;

  template <typename Coder>
  ValueByte code_win(Coder& coder, const Surroundings& around, Winner winner,
                     ValueByte value) const {
    const bool left_wins = pack_scale.winner_of(around.left) == winner;
    const bool above_wins = pack_scale.winner_of(around.above) == winner;
    const ContextId wins = (left_wins ? 1 : 0) + (above_wins ? 2 : 0);
    const ValueByte nearest = left_wins ? around.left : around.above;
    const int near = wins > 0 ? winning_moves(nearest) + 1 : 0;
    const ContextId kind =
        ((stage_ * 2 + (winner == Winner::goats ? 1 : 0)) * 2 + (around.has_kill ? 1 : 0)) * 16 +
        std::min(near, 15);

    if (near > 0) {
      const std::array<ValueByte, 2> copies{around.left, around.above};
      const ContextId agreement = around.left == around.above ? 0 : wins;
      const Trit copy =
          coder.code(first_copy_context + kind * 4 + agreement,
                     static_cast<Trit>(std::ranges::find(copies, value) - copies.begin()));
      if (copy < copies.size()) {
        return copies[copy];
      }
    }
    int moves = 0;
    ContextId node = 0;
    for (int weight = 81; weight > 0; weight /= 3) {
      const Trit digit = coder.code(first_digit_context + kind * 121 + node,
                                    static_cast<Trit>(winning_moves(value) / weight % 3));
      moves += digit * weight;
      node = 3 * node + 1 + digit;
    }
    const Side side = winner == Winner::tigers ? Side::tigers : Side::goats;
    return win_byte(side, std::min(moves, pack_scale.most_moves(side)));
  }

  const Shape& shape_;
  std::span<const Threat> threats_;
  ContextId stage_;
  std::uint32_t offset_;
  std::span<ValueByte> values_;
};

}  // namespace bagh
