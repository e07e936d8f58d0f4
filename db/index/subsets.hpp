// Subsets as bit masks, ranked among those of their size in numeric order.
//
//     size 2:   0011  0101  0110  1001  1010  1100 ...
//     rank        0     1     2     3     4     5
//
// A rank does not depend on how many bits there are to choose from, so one table serves them all.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace bagh {

/// For n up to 32; 0 if k is out of range.
std::uint32_t choose(int n, int k);

/// The rank of any 32-bit mask.
std::uint32_t subset_rank(std::uint32_t mask);

/// The next greater mask of the same size. After the empty mask comes one that ends any loop.
std::uint64_t next_subset(std::uint64_t mask);

/// The same by table, for masks of up to `max_bits`.
class SmallSubsets {
 public:
  static constexpr int max_bits = 16;

  static const SmallSubsets& table();

  std::uint16_t rank(std::uint32_t mask) const { return entries_[mask].rank; }
  int size(std::uint32_t mask) const { return entries_[mask].size; }
  std::uint32_t mask(int size, std::uint32_t rank) const { return masks_[size][rank]; }
  /// In order of rank.
  std::span<const std::uint16_t> masks(int bits, int size) const;

 private:
  struct Entry {
    std::uint16_t rank;
    std::uint8_t size;
  };

  SmallSubsets();

  std::array<Entry, 1U << max_bits> entries_{};
  std::array<std::vector<std::uint16_t>, max_bits + 1> masks_;
};

}  // namespace bagh
