// Turns the values of one class into a pack's blocks, and back.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "db/index/value_byte.hpp"
#include "db/pack/block_rows.hpp"
#include "db/pack/class_outcomes.hpp"
#include "db/pack/geometry.hpp"
#include "db/pack/model.hpp"
#include "db/pack/range_coder.hpp"

namespace bagh {

/// The free points by how often a goat on them changes the outcome.
std::vector<std::uint8_t> choose_order(const Index& index, ClassId id, const ClassValues& values);

class ClassCoder {
 public:
  ClassCoder(const Index& index, const PackGeometry& geometry, ClassId id, PointOrder order);

  // These need every layer of the tigers' turns, and write the newest format.
  void count(ClassValues& values, const Model& model, SymbolCounts& counts) const;
  std::vector<std::string> encode(ClassValues& values, const Model& model) const;

  /// Fills in these tigers' turns, from just the blocks that they need.
  void decode(const std::function<std::string(std::uint32_t block)>& read_block, const Model& model,
              ClassValues& values) const;

  /// The values of a block that have so many killed, in the block's own order.
  void decode(std::uint32_t block, int killed, std::string_view bytes, const Model& model,
              std::vector<ValueByte>& values) const;

 private:
  template <typename Coder>
  void write(std::uint32_t block, const Model& model, Coder& coder, const ClassOutcomes& placements,
             ClassValues& values) const;

  /// `values` start with the block's own, and may go on.
  template <typename Coder>
  void code_sliding(std::uint32_t block, Coder& coder, std::span<ValueByte> values) const;
  /// Where the block starts in its slice.
  std::uint32_t offset_of_sliding(std::uint32_t block) const;

  BlockOutcomes read_placements(const BlockRows& rows, int most_killed, const Model& model,
                                std::string_view bytes) const;

  /// Fills in each position that is in the block and in `values`.
  void scatter(const BlockRows& rows, const BlockOutcomes& outcomes, ClassValues& values) const;

  const Index& index_;
  const PackGeometry& geometry_;
  ClassId id_;
  PointOrder order_;
  std::vector<std::uint8_t> inverse_;
  std::vector<Threat> threats_;
};

}  // namespace bagh
