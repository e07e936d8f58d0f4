#include "solver/tasks/slice_output.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <tbb/task_arena.h>

#include "db/kernel/transpose.hpp"

namespace bagh {

SliceOutput::SliceOutput(const Setting& setting, Slice slice, BlockKind kind)
    : setting_(setting), slice_(slice), kind_(kind) {
  const SolveOptions& options = setting.options;
  const double tables = static_cast<double>(setting.stored.entries(slice)) / options.values_a_table;
  const int most = options.most_tables.value_or(tbb::this_task_arena::max_concurrency());
  // A small slice is one table, for which the threads would queue. It is written behind them.
  draft_ = setting.writer.begin(slice, setting.stored.classes(slice).count,
                                static_cast<int>(std::min<double>(std::ceil(tables), most)),
                                tables > 1 ? Writing::at_once : Writing::at_finish);
}

void SliceOutput::add(ClassId id, std::span<const ValueByte> values, Workspace& work) const {
  CodedClass coded = encode(id, values, work);
  const PhaseTimer timer(work, Phase::writing);
  draft_->add(id - setting_.stored.classes(slice_).first, std::move(coded));
}

CodedClass SliceOutput::encode(ClassId id, std::span<const ValueByte> values,
                               Workspace& work) const {
  const PhaseTimer timer(work, Phase::coding);
  const std::span stored(room_for(work.transposed, values.size() + kernel_slack), values.size());
  transpose_class(setting_.options.kernel, setting_.solved.shape(id, slice_.goats), values.data(),
                  stored.data());
  if (kind_ == BlockKind::outcomes) {
    std::ranges::transform(stored, stored.begin(),
                           [](ValueByte v) { return newest_scale.outcome(v); });
  }
  return setting_.encoder.encode(stored, setting_.stored.shape(id, slice_.goats), kind_);
}

}  // namespace bagh
