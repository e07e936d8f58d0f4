// The countdowns (engine/rules/oracle.hpp) of one slice of tigers' turns, a byte for each digit.
#pragma once

#include <deque>
#include <functional>
#include <span>

#include "db/index/rank.hpp"
#include "solver/slices/class_loop.hpp"
#include "solver/slices/slice_values.hpp"

namespace bagh {

/// All are 0 at first, and take no memory: many slices owe no kill, and few need both digits.
class Countdowns {
 public:
  /// One class's, for the thread that works on it.
  class OfClass {
   public:
    void set(std::span<const std::uint32_t> offsets, int moves) const;
    /// At each offset at which `marks` has that value.
    void set_all(std::span<const ValueByte> marks, ValueByte value, int moves) const;

   private:
    friend class Countdowns;
    ValueByte* lower_ = nullptr;
    ValueByte* higher_ = nullptr;
  };

  Countdowns(ClassRange classes, ClassLoop& loop, std::function<SliceValues()> allocate)
      : classes_(classes), loop_(loop), allocate_(std::move(allocate)) {}

  /// Before any is set to that many moves, which are below `countdown_limit`.
  void make_room_for(int moves);
  OfClass of_class(ClassId id);

  /// The lower first.
  std::deque<SliceValues>& digits() { return digits_; }

 private:
  ClassRange classes_;
  ClassLoop& loop_;
  std::function<SliceValues()> allocate_;
  std::deque<SliceValues> digits_;
};

}  // namespace bagh
