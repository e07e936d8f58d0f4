// One unit of a search: the positions of one class with one number killed.
//
// A goats' turn is derived from the tigers' turn with one more goat, and a zugzwang compares the
// two turns. Walking a class from few goats to many lets one reading of each block serve all three.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <vector>

#include "analysis/find/class_filter.hpp"
#include "analysis/find/find.hpp"
#include "db/kernel/placement_step.hpp"
#include "db/probe/class_reader.hpp"

namespace bagh {

/// The slices that the criteria touch, and what is needed to read them. Shared by all threads.
class SearchPlan {
 public:
  /// Throws NotSolvedError if the source cannot answer.
  SearchPlan(const BlockSource& source, const Criteria& criteria);

  const BlockSource& source() const { return source_; }
  const Criteria& criteria() const { return criteria_; }
  /// By ascending goats, and the tigers' turn first. Each layer is listed, and has the positions
  /// whose value is found in it.
  std::span<const Slice> slices(int killed) const { return slices_[killed]; }
  Scale scale_of(Slice slice) const { return scales_.at(slice.in_layer(0)); }
  const PlacementStep& placement(int goats) const { return placements_.at(goats); }

  /// The values that are wanted in a slice and that its counts do not rule out.
  ValueSet wanted_values(Slice slice, int least_plies) const;
  /// The slices that may have such a value.
  std::vector<Slice> promising_slices() const;
  /// What a byte says, as far as it can without its position.
  Value value_of(Slice slice, ValueByte byte) const;
  /// An entry that a walk has marked, in the image that matches the pattern.
  Found found_at(Slice slice, ClassId id, std::uint32_t offset, ValueByte byte) const;

 private:
  bool wants(Slice slice) const;
  void add(Slice slice);
  Rank rank_of(Slice slice, ValueByte byte) const;

  const BlockSource& source_;
  Criteria criteria_;
  std::vector<std::vector<Slice>> slices_;
  std::map<int, PlacementStep> placements_;
  std::map<Slice, SliceCounts> counts_;
  std::map<Slice, Scale> scales_;  ///< By first layer, as are the counts.
};

/// One thread's buffers.
class ClassWalker {
 public:
  /// A mark is 1 where the position at that offset is found. Returns whether to go on.
  using Visit =
      std::function<bool(Slice, const ValueByte* values, std::span<const std::uint8_t> marks)>;

  explicit ClassWalker(const SearchPlan& plan) : plan_(plan), reader_(plan.source()) {}

  /// Wins shorter than `least_plies` are passed over.
  void walk(int killed, ClassId id, int least_plies, const Visit& visit);

 private:
  struct Buffer {
    std::optional<Slice> slice;
    std::vector<ValueByte> values;
  };

  const ValueByte* values_of(Slice slice, ClassId id);

  const SearchPlan& plan_;
  /// The tigers' turns with an even and an odd number of goats, and the goats' turn.
  std::array<Buffer, 3> buffers_;
  std::vector<std::uint8_t> marks_;
  ClassReader reader_;
  FoldKernel fold_kernel_{Kernel::vector};
};

}  // namespace bagh
