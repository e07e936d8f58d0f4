#include "solver/tasks/layer_counter.hpp"

namespace bagh {

LayerCounter::LayerCounter(const Index& index, Slice slice, HeldSlices& held, Kernel kernel)
    : slice_(slice), stored_(index, slice, kernel) {
  if (const std::optional<Slice> derived = derived_slice(index.game(), slice)) {
    derived_.emplace(index, *derived, kernel);
    derived_values_ = &held.find(*derived);
  }
}

void LayerCounter::add(ClassId id, std::span<const ValueByte> values, Workspace& work) {
  const PhaseTimer timer(work, Phase::counting);
  if (derived_) {
    derived_->add(id, (*derived_values_)[id]);
  }
  stored_.add(id, values);
}

SliceSummary LayerCounter::summary(bool distances) const {
  SliceSummary summary{.slice = slice_, .distances = distances};
  const auto add_tally = [&](const SliceTally& tally) {
    summary.counts.push_back(tally.counts(distances));
    summary.has_next_layer |= distances && tally.has_later_wins();
  };
  add_tally(stored_);
  if (derived_) {
    add_tally(*derived_);
  }
  return summary;
}

}  // namespace bagh
