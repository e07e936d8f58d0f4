// The bytes of one block of a sliding slice with the tigers to move, in any of its layers.
//
// Each is coded as its winner, and then its *figure*, which is a win's moves or a draw's forced
// kills: as that of the value to its left or above it in their matrix, or else as five digits in
// base 3. A digit of a countdown has the byte of a tigers' win, and is coded as one.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "db/index/value_byte.hpp"
#include "db/pack/contexts.hpp"
#include "db/pack/geometry.hpp"

namespace bagh {

class SlidingBlock {
 public:
  /// `values` lie at `offset` in a class of that shape.
  SlidingBlock(const PackGeometry& geometry, Slice slice, const Shape& shape,
               std::span<const Threat> threats, std::uint32_t offset, std::span<ValueByte> values)
      : contexts_(geometry.contexts()),
        kills_(geometry.kills()),
        group_(group_of(kills_, slice)),
        shape_(shape),
        threats_(threats),
        offset_(offset),
        values_(values) {}

  /// Passes each value through the coder (range_coder.hpp), and keeps what it returns.
  template <typename Coder>
  void code(Coder& coder) {
    const Scale scale = contexts_.scale;
    for (std::size_t i = 0; i < values_.size(); ++i) {
      const Surroundings around = surroundings_of(i);
      const auto winner = static_cast<Winner>(
          coder.code(around.winner_context, trit_of(scale.winner_of(values_[i]))));
      values_[i] = winner == Winner::draw && !scale.has_kills()
                       ? scale.last_draw()
                       : code_figure(coder, around, winner, values_[i]);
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

  static int figure_of(Winner winner, ValueByte byte) {
    return winner == Winner::draw ? kills_byte(0) - byte : winning_moves(byte);
  }

  /// Any figure gives a byte of that winner.
  ValueByte with_figure(Winner winner, int figure) const;

  template <typename Coder>
  ValueByte code_figure(Coder& coder, const Surroundings& around, Winner winner,
                        ValueByte value) const {
    const bool left_agrees = contexts_.scale.winner_of(around.left) == winner;
    const bool above_agrees = contexts_.scale.winner_of(around.above) == winner;
    const ContextId agreeing = (left_agrees ? 1 : 0) + (above_agrees ? 2 : 0);
    const ValueByte nearest = left_agrees ? around.left : around.above;
    const int near = agreeing > 0 ? figure_of(winner, nearest) + 1 : 0;
    constexpr std::array<ContextId, 3> first_kinds{0, 64, 32};
    const ContextId kind = group_ * contexts_.kinds_in_group + first_kinds[trit_of(winner)] +
                           (around.has_kill ? 16 : 0) + std::min(near, 15);

    if (near > 0) {
      const std::array<ValueByte, 2> copies{around.left, around.above};
      const ContextId agreement = around.left == around.above ? 0 : agreeing;
      const Trit copy =
          coder.code(contexts_.first_copy() + kind * 4 + agreement,
                     static_cast<Trit>(std::ranges::find(copies, value) - copies.begin()));
      if (copy < copies.size()) {
        return copies[copy];
      }
    }
    int figure = 0;
    ContextId node = 0;
    for (int weight = 81; weight > 0; weight /= 3) {
      const Trit digit = coder.code(contexts_.first_digit() + kind * 121 + node,
                                    static_cast<Trit>(figure_of(winner, value) / weight % 3));
      figure += digit * weight;
      node = 3 * node + 1 + digit;
    }
    return with_figure(winner, figure);
  }

  Contexts contexts_;
  int kills_;
  ContextId group_;
  const Shape& shape_;
  std::span<const Threat> threats_;
  std::uint32_t offset_;
  std::span<ValueByte> values_;
};

}  // namespace bagh
