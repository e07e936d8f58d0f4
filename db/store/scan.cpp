#include "db/store/scan.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

#include "db/kernel/placement_step.hpp"
#include "db/probe/plain_ply.hpp"

namespace bagh {

void scan_class(const Database& database, Slice slice, ClassId id, std::span<ValueByte> values,
                Codec& codec) {
  const Index& index = database.index();
  const Slice stored = database.summary_up_to(slice).slice;
  if (stored.to_move == slice.to_move) {
    database.read_class(stored, id, values, codec);
  } else {
    // The steps lead to this class, and to one more for each pile.
    std::map<ClassId, std::vector<ValueByte>> classes;
    const auto values_of = [&](Slice next, ClassId next_id) {
      std::vector<ValueByte>& read = classes[next_id];
      if (read.empty()) {
        const std::size_t size = index.shape(next_id, next.goats).size();
        read.resize(size + kernel_slack);
        scan_class(database, next.in_layer(stored.layer), next_id, {read.data(), size}, codec);
      }
      return read.data();
    };
    std::ranges::copy(best_moves(index, slice, id, values_of), values.begin());
  }
  if (stored.layer < slice.layer) {
    std::ranges::transform(values, values.begin(), [](ValueByte v) { return outcome_byte(v); });
  }
}

void scan_slice(const Database& database, Slice slice,
                const std::function<void(ClassId, std::span<const ValueByte>)>& visit,
                Kernel kernel) {
  const Index& index = database.index();
  const bool is_placement = slice.to_move == Side::goats && !is_sliding(index.game(), slice);
  const Slice read = is_placement ? stored_slice(index.game(), slice) : slice;
  std::optional<PlacementStep> placement;
  if (is_placement) {
    placement.emplace(index, slice.goats);
  }

  struct Workspace {
    std::vector<ValueByte> read;
    std::vector<ValueByte> placed;
    FoldKernel fold_kernel;
    Codec codec;
  };
  tbb::enumerable_thread_specific<Workspace> workspaces([&] {
    return Workspace{
        std::vector<ValueByte>(index.class_size(read.goats) + kernel_slack),
        std::vector<ValueByte>(placement ? index.class_size(slice.goats) + kernel_slack : 0),
        FoldKernel(kernel), Codec(kernel)};
  });
  const ClassRange classes = index.classes(slice);
  tbb::parallel_for(classes.first, classes.end(), [&](ClassId id) {
    Workspace& work = workspaces.local();
    scan_class(database, read, id, {work.read.data(), index.shape(id, read.goats).size()},
               work.codec);
    if (placement) {
      placement->apply(id, work.read.data(), work.placed.data(), work.fold_kernel);
    }
    visit(id,
          {placement ? work.placed.data() : work.read.data(), index.shape(id, slice.goats).size()});
  });
}

}  // namespace bagh
