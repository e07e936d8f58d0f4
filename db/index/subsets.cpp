#include "db/index/subsets.hpp"

#include <bit>

namespace bagh {
namespace {

constexpr auto pascal_triangle = [] {
  std::array<std::array<std::uint32_t, 33>, 33> rows{};
  rows[0][0] = 1;
  for (std::size_t n = 1; n < rows.size(); ++n) {
    rows[n][0] = 1;
    for (std::size_t k = 1; k <= n; ++k) {
      rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
    }
  }
  return rows;
}();

}  // namespace

std::uint32_t choose(int n, int k) {
  return k < 0 || k > n ? 0 : pascal_triangle[n][k];
}

std::uint32_t subset_rank(std::uint32_t mask) {
  std::uint32_t rank = 0;
  for (int k = 1; mask != 0; mask &= mask - 1, ++k) {
    rank += pascal_triangle[std::countr_zero(mask)][k];
  }
  return rank;
}

std::uint64_t next_subset(std::uint64_t mask) {
  if (mask == 0) {
    return UINT64_MAX;
  }
  const std::uint64_t carried = mask + (mask & (~mask + 1));
  return carried | ((mask ^ carried) >> 2U >> std::countr_zero(mask));
}

const SmallSubsets& SmallSubsets::table() {
  static const SmallSubsets table;
  return table;
}

SmallSubsets::SmallSubsets() {
  for (std::uint32_t mask = 0; mask < entries_.size(); ++mask) {
    const int size = std::popcount(mask);
    entries_[mask] = {static_cast<std::uint16_t>(masks_[size].size()),
                      static_cast<std::uint8_t>(size)};
    masks_[size].push_back(static_cast<std::uint16_t>(mask));
  }
}

std::span<const std::uint16_t> SmallSubsets::masks(int bits, int size) const {
  return std::span(masks_[size]).first(choose(bits, size));
}

}  // namespace bagh
