// Reads all the values of one class, in any slice but the goats' placements, from any source of
// blocks.
#pragma once

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "db/codec/codec.hpp"
#include "db/probe/block_source.hpp"
#include "db/probe/tablebase.hpp"

namespace bagh {

/// For one thread. A database unpacks a class in one go; any other source is asked value by value.
class ClassReader {
 public:
  explicit ClassReader(const BlockSource& source) : source_(source) {}

  /// `values` has `kernel_slack` after it.
  void read(Slice stored, ClassId id, std::span<ValueByte> values);

 private:
  void derive_goat_steps(Slice slice, ClassId id, std::span<ValueByte> values);
  const std::vector<ValueByte>& block(BlockId id);

  const BlockSource& source_;
  Codec codec_;
  /// Those of the last class, since a block may serve several of its slices.
  std::unordered_map<BlockId, std::vector<ValueByte>> blocks_;
  ClassId id_ = 0;
  std::optional<Tablebase> tablebase_;  ///< For the turns that the source leaves out.
};

}  // namespace bagh
