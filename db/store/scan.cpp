#include "db/store/scan.hpp"

#include <optional>
#include <vector>

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

#include "db/kernel/placement_step.hpp"
#include "db/probe/class_reader.hpp"

namespace bagh {

void scan_slice(const BlockSource& source, Slice slice,
                const std::function<void(ClassId, std::span<const ValueByte>)>& visit,
                Kernel kernel) {
  const Index& index = source.index();
  const bool places = is_placement(index.game(), slice);
  const Slice read = places ? stored_slice(index.game(), slice) : slice;
  std::optional<PlacementStep> placement;
  if (places) {
    placement.emplace(index, slice.goats);
  }

  struct Workspace {
    std::vector<ValueByte> read;
    std::vector<ValueByte> placed;
    FoldKernel fold_kernel;
    ClassReader reader;
  };
  tbb::enumerable_thread_specific<Workspace> workspaces([&] {
    return Workspace{
        std::vector<ValueByte>(index.class_size(read.goats) + kernel_slack),
        std::vector<ValueByte>(placement ? index.class_size(slice.goats) + kernel_slack : 0),
        FoldKernel(kernel), ClassReader(source)};
  });
  const ClassRange classes = index.classes(slice);
  tbb::parallel_for(classes.first, classes.end(), [&](ClassId id) {
    Workspace& work = workspaces.local();
    work.reader.read(read, id, {work.read.data(), index.shape(id, read.goats).size()});
    if (placement) {
      placement->apply(id, work.read.data(), work.placed.data(), work.fold_kernel,
                       source.scale_of(read));
    }
    visit(id,
          {placement ? work.placed.data() : work.read.data(), index.shape(id, slice.goats).size()});
  });
}

}  // namespace bagh
