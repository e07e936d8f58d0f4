#include "solver/verify/verify_pack.hpp"

#include <mutex>
#include <vector>

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

#include "db/probe/class_reader.hpp"
#include "solver/verify/class_copy.hpp"
#include "solver/verify/class_hashes.hpp"
#include "solver/verify/proof.hpp"

namespace bagh {
namespace {

/// Class by class, every slice of the ledger, those of the goats' turns that a pack leaves out too.
void unpack_all(
    const Pack& pack, const OnProgress& on_progress,
    const std::function<void(const SliceSummary&, ClassId, std::span<const ValueByte>)>& visit) {
  const Index& index = pack.index();
  tbb::enumerable_thread_specific<ClassReader> readers([&] { return ClassReader(pack); });
  std::mutex mutex;
  double done = 0;
  tbb::parallel_for(ClassId{0}, index.classes(), [&](ClassId id) {
    std::vector<ValueByte> buffer;
    for (const auto& [slice, summary] : pack.ledger().slices) {
      const std::size_t size = index.shape(id, slice.goats).size();
      buffer.resize(std::max(buffer.size(), size + kernel_slack));
      readers.local().read(slice, id, {buffer.data(), size});
      visit(summary, id, {buffer.data(), size});
    }
    const std::scoped_lock lock(mutex);
    on_progress(++done / index.classes());
  });
}

}  // namespace

std::uint64_t check_blocks(const Pack& pack, const OnProgress& on_progress) {
  ClassHashes hashes(pack.index(), pack.ledger());
  unpack_all(pack, on_progress,
             [&](const SliceSummary& summary, ClassId id, std::span<const ValueByte> values) {
               hashes.add(id, summary.slice, values);
             });
  for (const auto& [slice, summary] : pack.ledger().slices) {
    if (hashes.of(slice) != summary.hash) {
      pack.report_wrong_value(DamageError(wrong_hash, describe(pack.ledger().rules, slice)));
    }
  }
  return pack.blocks();
}

std::uint64_t prove(const Pack& pack, const OnProgress& on_progress) {
  constexpr double unpacking_share = 0.4;
  ClassCopy copy(pack);
  unpack_all(
      pack, [&](double fraction) { on_progress(unpacking_share * fraction); },
      [&](const SliceSummary& summary, ClassId id, std::span<const ValueByte> values) {
        copy.add(summary, id, values);
      });
  return prove(
      pack, [&] { return copy.reader(); },
      [&](double fraction) { on_progress(unpacking_share + (1 - unpacking_share) * fraction); });
}

}  // namespace bagh
