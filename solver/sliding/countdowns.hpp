// The countdowns (engine/rules/oracle.hpp) of one slice of tigers' turns, a byte for each digit.
#pragma once

#include <deque>
#include <functional>
#include <span>

#include "db/index/rank.hpp"
#include "solver/slices/class_loop.hpp"
#include "solver/slices/slice_values.hpp"
#include "solver/sliding/changes.hpp"

namespace bagh {

/// All are 0 at first, and take no memory: many slices owe no kill, and few need both digits.
class Countdowns {
 public:
  Countdowns(ClassRange classes, ClassLoop& loop, std::function<SliceValues()> allocate)
      : classes_(classes), loop_(loop), allocate_(std::move(allocate)) {}

  /// Gives 1 to each turn that is a draw with more kills than the `quiet` one.
  void begin(const SliceValues& values, ValueByte quiet);

  /// Before any is set to that many moves, which are below `countdown_limit`.
  void make_room_for(int moves);
  // Each class may be set by another thread.
  void set(ClassId id, const Shape& shape, std::span<const Change> turns, int moves);
  /// Wherever `marks`, which are followed by `kernel_slack`, are not 0.
  void set_where(ClassId id, const ValueByte* marks, int moves);

  /// Those at the top that are 0 everywhere.
  void drop_unused_digits();

  /// The lower first.
  const std::deque<SliceValues>& digits() const { return digits_; }

 private:
  ClassRange classes_;
  ClassLoop& loop_;
  std::function<SliceValues()> allocate_;
  std::deque<SliceValues> digits_;
};

}  // namespace bagh
