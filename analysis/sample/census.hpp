// Numbers the positions that a search finds, so that they can be drawn however rare they are.
#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <vector>

#include "analysis/find/class_walk.hpp"

namespace bagh {

class Census {
 public:
  /// Reads all that the search touches, on all threads. The plan must outlive it.
  explicit Census(const SearchPlan& plan);

  /// How many entries that is.
  static double entries_to_read(const SearchPlan& plan);

  std::uint64_t size() const { return starts_.back(); }

  /// Those with these numbers, each in a random one of its matching images. It reads their classes
  /// again.
  std::vector<Found> draw(std::span<const std::uint64_t> numbers, std::mt19937_64& random) const;

 private:
  struct Ticket {
    std::uint64_t number;
    std::size_t place;  ///< In the sample.
  };

  /// The tickets are those of one class, in ascending order.
  void redeem(ClassWalker& walker, ClassId id, std::span<const Ticket> tickets,
              std::vector<Found>& sample) const;

  const SearchPlan& plan_;
  std::vector<Found> opening_;         ///< These have the first numbers.
  std::vector<std::uint64_t> starts_;  ///< The first number of each class, and then the end.
};

}  // namespace bagh
