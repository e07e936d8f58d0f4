// The goats' turns that are read from a stored slice, and so are counted with it. While goats are
// placed they are made here, from each class while it is still in the cache.
#pragma once

#include <optional>
#include <span>

#include "db/kernel/placement_step.hpp"
#include "solver/tasks/held_slices.hpp"
#include "solver/tasks/tally.hpp"

namespace bagh {

class DerivedTurns {
 public:
  /// Where they are steps, the sliding phase has left them in `held`.
  DerivedTurns(const Index& index, Slice slice, HeldSlices& held, Kernel kernel);

  /// From any thread, with a class of the stored slice.
  void add(ClassId id, std::span<const ValueByte> stored, Workspace& work);

  const SliceTally& tally() const { return tally_; }

 private:
  std::optional<PlacementStep> placement_;
  SliceValues& values_;
  SliceTally tally_;
};

}  // namespace bagh
