// How many classes and entries each slice has, worked out with no index, which may be too large.
#pragma once

#include <cstdint>
#include <vector>

#include "db/index/layout.hpp"
#include "db/index/slice.hpp"

namespace bagh {

class SliceSizes {
 public:
  /// Classes with the same number of piles.
  struct Group {
    std::uint64_t classes;
    std::uint32_t entries;  ///< Of each.
  };

  SliceSizes(const Game& game, const Layout& layout);

  std::vector<Group> groups(Slice slice) const;
  double classes(Slice slice) const;
  double entries(Slice slice) const;

  /// In all slices.
  double classes() const;
  std::uint32_t largest_class() const;

 private:
  Game game_;
  /// By the goats that stand on top of others, and then by the piles.
  std::vector<std::vector<std::uint64_t>> classes_;
};

}  // namespace bagh
