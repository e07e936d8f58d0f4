#include "solver/verify/verify_pack.hpp"

#include <mutex>

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

#include "db/probe/goat_steps.hpp"
#include "solver/packing/class_hashes.hpp"

namespace bagh {
namespace {

void for_each_class_of(const Pack& pack, const OnProgress& on_progress,
                       const std::function<void(ClassId)>& visit) {
  std::mutex mutex;
  double done = 0;
  tbb::parallel_for(ClassId{0}, pack.index().classes(), [&](ClassId id) {
    visit(id);
    const std::scoped_lock lock(mutex);
    on_progress(++done / pack.index().classes());
  });
}

/// The goats' turns of a sliding slice, which the digest covers and a pack leaves out.
void derive_goat_steps(const Index& index, ClassId id, Slice slice, ClassValues& values) {
  const Frame frame = index.frame(id);
  const Shape& shape = index.shape(id, slice.goats);
  const std::vector<ValueByte>& stepped = values.at({Side::tigers, slice.killed, slice.goats});
  std::vector<ValueByte>& derived = values.at(slice);
  for (std::uint32_t offset = 0; offset < derived.size(); ++offset) {
    derived[offset] =
        best_goat_step(index.game(), index.position_at(slice, id, offset), frame,
                       [&](GoatBits goats) { return stepped[shape.offset_of(goats)]; });
  }
}

}  // namespace

std::uint64_t check_blocks(const Pack& pack, const OnProgress& on_progress) {
  const Index& index = pack.index();
  ClassHashes hashes(index);
  tbb::enumerable_thread_specific<ClassValues> workspaces([&] { return make_class_values(index); });
  for_each_class_of(pack, on_progress, [&](ClassId id) {
    ClassValues& values = workspaces.local();
    pack.read_class(id, values);
    for (const auto& [slice, bytes] : values) {
      if (slice.to_move == Side::goats) {
        derive_goat_steps(index, id, slice, values);
      }
      hashes.add(id, slice, bytes);
    }
  });
  for (const auto& [slice, summary] : pack.ledger().slices) {
    if (hashes.of(slice) != summary.hash) {
      pack.report_wrong_value(DamageError(wrong_hash, describe(pack.ledger().rules, slice)));
    }
  }
  return pack.blocks();
}

std::uint64_t prove(const Pack& pack, const OnProgress& on_progress) {
  const Index& index = pack.index();
  // An opening of several goats would skip some of the tigers' turns.
  const Pack alternating(pack.path(), pack.game().with({.opening_goats = 1}));
  const Tablebase tablebase(alternating, std::size_t{1} << 29U);
  std::uint64_t values = 0;
  for (const auto& [slice, summary] : pack.ledger().slices) {
    values += std::uint64_t{index.classes()} * index.class_size(slice.goats);
  }
  for_each_class_of(pack, on_progress, [&](ClassId id) {
    for (const auto& [slice, summary] : pack.ledger().slices) {
      for (std::uint32_t offset = 0; offset < index.class_size(slice.goats); ++offset) {
        check_one_ply(tablebase, index.position_at(slice, id, offset));
      }
    }
  });
  return values;
}

}  // namespace bagh
