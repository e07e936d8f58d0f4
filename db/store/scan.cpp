#include "db/store/scan.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

#include "db/kernel/placement_step.hpp"

namespace bagh {

void scan_slice(const Database& database, Slice slice,
                const std::function<void(ClassId, std::span<const ValueByte>)>& visit,
                Kernel kernel) {
  const Index& index = database.index();
  const Slice stored = database.summary_up_to(slice).slice;
  std::optional<PlacementStep> placement;
  if (stored.to_move != slice.to_move) {
    placement.emplace(index, slice.goats);
  }

  struct Workspace {
    std::vector<ValueByte> stored;
    std::vector<ValueByte> derived;
    FoldKernel fold_kernel;
    Codec codec;
  };
  const std::size_t stored_size = index.class_size(stored.goats);
  const std::size_t size = index.class_size(slice.goats);
  tbb::enumerable_thread_specific<Workspace> workspaces([&] {
    return Workspace{std::vector<ValueByte>(stored_size + kernel_slack),
                     std::vector<ValueByte>(placement ? size + kernel_slack : 0),
                     FoldKernel(kernel), Codec(kernel)};
  });
  const ClassRange classes = index.classes(slice);
  tbb::parallel_for(classes.first, classes.end(), [&](ClassId id) {
    Workspace& work = workspaces.local();
    database.read_class(stored, id, {work.stored.data(), index.shape(id, stored.goats).size()},
                        work.codec);
    if (placement) {
      placement->apply(id, work.stored.data(), work.derived.data(), work.fold_kernel);
    }
    const std::span values(placement ? work.derived.data() : work.stored.data(),
                           index.shape(id, slice.goats).size());
    if (stored.layer < slice.layer) {
      std::ranges::transform(values, values.begin(), [](ValueByte v) { return outcome_byte(v); });
    }
    visit(id, values);
  });
}

}  // namespace bagh
