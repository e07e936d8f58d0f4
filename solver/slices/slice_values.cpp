#include "solver/slices/slice_values.hpp"

#include <algorithm>
#include <cmath>
#include <new>
#include <utility>

#include "db/kernel/fold.hpp"

namespace bagh {
namespace {

constexpr std::size_t round_up(std::size_t size, std::size_t unit) {
  return (size + unit - 1) / unit * unit;
}

/// From one class to the next, with room for the kernels' slack.
constexpr std::size_t stride_of(std::size_t entries) {
  return round_up(entries + kernel_slack, kernel_slack);
}

}  // namespace

ChunkPlan::ChunkPlan(SliceSizes sizes) : sizes_(std::move(sizes)) {
  // Large enough that little is left over at a chunk's end, or at a slice's.
  constexpr std::size_t huge_page = std::size_t{2} << 20U;
  const std::size_t largest = stride_of(sizes_.largest_class());
  const std::size_t many = std::min(48 * largest, 8 * huge_page);
  chunk_bytes_ = round_up(std::max(largest, many), huge_page);
}

double ChunkPlan::slice_bytes(Slice slice) const {
  double chunks = 0;
  for (const SliceSizes::Group group : sizes_.groups(slice)) {
    const std::size_t in_chunk = chunk_bytes_ / stride_of(group.entries);
    chunks += std::ceil(static_cast<double>(group.classes) / static_cast<double>(in_chunk));
  }
  return chunks * static_cast<double>(chunk_bytes_) +
         sizes_.classes(slice) * sizeof(std::span<ValueByte>);
}

double ChunkPool::bytes_with(Slice slice) const {
  return static_cast<double>((chunks_.size() - spare_.size()) * plan_.chunk_bytes()) +
         plan_.slice_bytes(slice);
}

ValueByte* ChunkPool::take() {
  if (!spare_.empty()) {
    ValueByte* const chunk = spare_.back();
    spare_.pop_back();
    return chunk;
  }
  // Giving chunks back must not allocate.
  spare_.reserve(chunks_.size() + 1);
  return static_cast<ValueByte*>(chunks_.emplace_back(map_pages(plan_.chunk_bytes())).get());
}

SliceValues::SliceValues(ChunkPool& pool, Slice slice)
    : pool_(pool),
      first_(pool.index_.classes(slice).first),
      classes_(pool.index_.classes(slice).count) {
  std::span<ValueByte> room;
  for (ClassId number = 0; number < classes_.size(); ++number) {
    const std::size_t size = pool.index_.shape(first_ + number, slice.goats).size();
    if (room.size() < stride_of(size)) {
      room = {chunks_.emplace_back(pool.take()), pool.plan_.chunk_bytes()};
    }
    classes_[number] = room.first(size);
    room = room.subspan(stride_of(size));
  }
}

SliceValues::~SliceValues() {
  pool_.spare_.insert(pool_.spare_.end(), chunks_.begin(), chunks_.end());
}

}  // namespace bagh
