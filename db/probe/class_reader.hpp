// Reads all the values of one class, stored or derived, from any source of blocks.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "db/probe/block_source.hpp"

namespace bagh {

/// For one thread. Spans of bytes have `kernel_slack` after them.
class ClassReader {
 public:
  explicit ClassReader(const BlockSource& source) : ClassReader(source, source.stored_classes()) {}
  /// With a copy of the source's classes.
  ClassReader(const BlockSource& source, std::unique_ptr<StoredClasses> stored)
      : source_(source), stored_(std::move(stored)) {}

  /// The bytes of any slice, on the scale that the source gives it, and in its layer even if that
  /// is past the last. `PlacementStep` is much the quicker way to the goats' placements.
  void read(Slice slice, ClassId id, std::span<ValueByte> values);

  /// The bytes that an older edition of a stored slice had.
  void read_as(const SliceSummary& older, ClassId id, std::span<ValueByte> values);

  // These take all the layers together. With a scale that has no kills, they leave those out.

  /// The goats' turns are stored without their countdowns.
  std::vector<Rank> stored_ranks(Slice slice, ClassId id, Scale scale);

  /// What each goats' turn is worth by its best placement or step.
  std::vector<Rank> goats_ranks(Slice slice, ClassId id, Scale scale);

 private:
  std::vector<Rank> ranks_without_countdowns(Slice slice, ClassId id, Scale scale);
  std::span<const ValueByte> read_layer(const SliceSummary& stored, ClassId id);

  const BlockSource& source_;
  std::unique_ptr<StoredClasses> stored_;
  std::vector<ValueByte> layer_;
};

}  // namespace bagh
