// Turns the values of one class into a pack's blocks, and back.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "db/index/value_byte.hpp"
#include "db/pack/geometry.hpp"
#include "db/pack/model.hpp"

namespace bagh {

/// For each stored slice, in the order of the index. While goats are placed only winners count.
using ClassValues = std::map<Slice, std::vector<ValueByte>>;

/// With room for all of a class's values.
ClassValues make_class_values(const Index& index);

/// The free points by how often a goat on them changes the outcome.
std::vector<std::uint8_t> choose_order(const Index& index, ClassId id, const ClassValues& values);

class ClassCoder {
 public:
  ClassCoder(const Index& index, const PackGeometry& geometry, ClassId id, PointOrder order);

  void count(ClassValues& values, SymbolCounts& counts) const;
  std::vector<std::string> encode(ClassValues& values, const Model& model) const;

  /// Fills in a block's share of the values. The goats' turns are in no block.
  void decode(std::uint32_t block, std::string_view bytes, const Model& model,
              ClassValues& values) const;

  /// The values of a block that have so many killed, in the block's own order.
  void decode(std::uint32_t block, int killed, std::string_view bytes, const Model& model,
              std::vector<ValueByte>& values) const;

 private:
  template <typename Coder>
  void code(std::uint32_t block, Coder& coder, ClassValues& values) const;

  int kills_of_sliding(std::uint32_t block) const;

  const Index& index_;
  const PackGeometry& geometry_;
  ClassId id_;
  PointOrder order_;
  std::vector<std::uint8_t> inverse_;
  std::vector<Threat> threats_;
};

}  // namespace bagh
