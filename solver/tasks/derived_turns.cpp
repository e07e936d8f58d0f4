#include "solver/tasks/derived_turns.hpp"

namespace bagh {

DerivedTurns::DerivedTurns(const Index& index, Slice slice, HeldSlices& held, Kernel kernel)
    : values_(is_sliding(index.game(), slice) ? held.find(slice) : held.add(slice)),
      tally_(index, slice, kernel) {
  if (!is_sliding(index.game(), slice)) {
    placement_.emplace(index, slice.goats);
  }
}

void DerivedTurns::add(ClassId id, std::span<const ValueByte> stored, Workspace& work) {
  if (placement_) {
    const PhaseTimer timer(work, Phase::goats_step);
    placement_->apply(id, stored.data(), values_[id].data(), work.fold_kernel);
  }
  const PhaseTimer timer(work, Phase::counting);
  tally_.add(id, values_[id]);
}

}  // namespace bagh
