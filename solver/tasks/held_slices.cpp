#include "solver/tasks/held_slices.hpp"

#include <algorithm>

#include <tbb/task_arena.h>

#include "db/kernel/transpose.hpp"
#include "db/store/database.hpp"
#include "db/store/scan.hpp"

namespace bagh {

SliceValues& HeldSlices::add(Slice slice) {
  held_.erase(slice);
  in_use_.insert(slice);
  return held_.emplace(slice, scratch(slice)).first->second;
}

SliceValues& HeldSlices::find(Slice slice) {
  in_use_.insert(slice);
  return held_.contains(slice) ? held_.at(slice) : read_back(slice);
}

// The plan allows for first layers only, so further ones are the first to go.
SliceValues HeldSlices::scratch(Slice slice) {
  const auto dispensable = [&](const auto& held) {
    return in_use_.contains(held.first) ? -1 : held.first.layer;
  };
  while (pool_.bytes_with(slice) > setting_.most_bytes) {
    const auto least_needed = std::ranges::max_element(held_, {}, dispensable);
    if (least_needed == held_.end() || in_use_.contains(least_needed->first)) {
      break;
    }
    held_.erase(least_needed);
  }
  return {pool_, slice};
}

void HeldSlices::keep_only(const std::vector<Slice>& slices) {
  in_use_.clear();
  std::erase_if(held_, [&](const auto& held) {
    return !std::ranges::binary_search(slices, held.first.in_layer(0));
  });
}

SliceValues& HeldSlices::read_back(Slice slice) {
  const PhaseTimer timer(setting_.loop.own_workspace(), Phase::reading_back,
                         tbb::this_task_arena::max_concurrency());
  SliceValues& held = add(slice);
  setting_.writer.wait();
  const Database database(setting_.index.game(), setting_.root);
  scan_slice(
      database, slice,
      [&](ClassId id, std::span<const ValueByte> read) {
        transpose_class(setting_.kernel, database.index().shape(id, slice.goats), read.data(),
                        held[id].data());
      },
      setting_.kernel);
  return held;
}

}  // namespace bagh
