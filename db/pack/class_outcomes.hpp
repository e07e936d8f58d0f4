// The placement values of one class, laid out for making its blocks.
//
// In the index, a block's positions lie scattered, and each would be a wait for memory. Here the
// values of one set of goats, for every number killed, lie side by side. And most of the points
// that a block varies are in the row half, so each matrix is transposed, with those points lowest.
#pragma once

#include <map>
#include <vector>

#include "db/index/value_byte.hpp"
#include "db/pack/block_rows.hpp"
#include "db/pack/geometry.hpp"

namespace bagh {

/// The bytes of some layers of slices, each in the order of the index. While goats are placed only
/// their outcomes count.
using ClassValues = std::map<Slice, std::vector<ValueByte>>;

class ClassOutcomes {
 public:
  /// `inverse` has, for each bit of a mask, its bit of `GoatBits`.
  ClassOutcomes(const Index& index, const PackGeometry& geometry, ClassId id, PointOrder inverse,
                const ClassValues& values);

  /// A lane that is no position may have any byte.
  BlockOutcomes of(const BlockRows& rows) const;

 private:
  /// Copies in the values of every number killed with that many goats on the board.
  void add(const Shape& shape, std::span<const ValueByte* const> by_killed, PointOrder row_points);

  const SmallSubsets& subsets_ = SmallSubsets::table();
  std::size_t kills_;
  int row_points_;
  std::vector<std::uint8_t> own_bits_;  ///< For each bit of a mask.
  /// The place of each column's first position: by its goats, and then by how many the rows have.
  std::vector<std::array<std::uint32_t, SmallSubsets::max_bits + 1>> starts_;
  std::vector<ValueByte> bytes_;  ///< By place, and then by the number killed.
};

}  // namespace bagh
