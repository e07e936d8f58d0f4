#include "db/codec/similar_rows.hpp"

#include <algorithm>
#include <bit>

#include "db/index/subsets.hpp"

namespace bagh {

std::span<const std::uint8_t> SimilarRows::of(std::uint16_t row, std::uint32_t most) {
  lists_.resize(std::max<std::size_t>(lists_.size(), row + 1));
  List& list = lists_[row];
  if (list[0] == 0) {
    list = list_for(row);
  }
  // Each list starts with 1: a block starts anywhere, and only that row is sure to be in it.
  const auto limit = static_cast<std::uint8_t>(std::min<std::uint32_t>(most, unused - 1));
  std::uint8_t within = 0;
  for (const std::uint8_t back : list) {
    within = static_cast<std::uint8_t>(within + (back <= limit ? 1 : 0));
  }
  return std::span(list).first(within);
}

SimilarRows::List SimilarRows::list_for(std::uint32_t row) {
  const SmallSubsets& subsets = SmallSubsets::table();
  const std::uint32_t rank = subsets.rank(row);
  List list;
  list.fill(unused);
  list[0] = 1;
  for (std::uint32_t back = 2, size = 1; back < unused && size < list.size(); ++back) {
    if (rank == 0 ||
        (back <= rank && std::popcount(row ^ subsets.mask(subsets.size(row), rank - back)) == 2)) {
      list[size++] = static_cast<std::uint8_t>(back);
    }
  }
  return list;
}

}  // namespace bagh
