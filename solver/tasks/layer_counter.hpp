// Counts one layer of a stored slice for the ledger, and with it the goats' turns that are read
// from it.
#pragma once

#include <optional>
#include <span>

#include "solver/tasks/held_slices.hpp"
#include "solver/tasks/tally.hpp"

namespace bagh {

class LayerCounter {
 public:
  LayerCounter(const Index& index, Slice slice, HeldSlices& held, Kernel kernel);

  /// From any thread, once the class's goats' turns are in `held`.
  void add(ClassId id, std::span<const ValueByte> values, Workspace& work);

  /// Once every class is added. It has `has_next_layer` if some win is too long for this one.
  SliceSummary summary(bool distances) const;

 private:
  Slice slice_;
  SliceTally stored_;
  std::optional<SliceTally> derived_;
  const SliceValues* derived_values_ = nullptr;
};

}  // namespace bagh
