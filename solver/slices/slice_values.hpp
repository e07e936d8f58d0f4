// Whole slices in memory. They are built from chunks that are used again and again, on huge pages
// where the system has them, because page faults are not free.
#pragma once

#include <span>
#include <vector>

#include "db/index/index.hpp"
#include "db/index/slice_sizes.hpp"
#include "db/index/value_byte.hpp"
#include "io/system/resources.hpp"

namespace bagh {

/// The sizes involved, so that a solve's memory is known before there is an index.
class ChunkPlan {
 public:
  explicit ChunkPlan(SliceSizes sizes);

  std::size_t chunk_bytes() const { return chunk_bytes_; }
  /// The most that it takes.
  double slice_bytes(Slice slice) const;

 private:
  SliceSizes sizes_;
  std::size_t chunk_bytes_;
};

/// For one thread. It must outlive its slices.
class ChunkPool {
 public:
  explicit ChunkPool(const Index& index)
      : index_(index), plan_(SliceSizes(index.game(), index.layout())) {}

  /// What would be in use with that slice as well.
  double bytes_with(Slice slice) const;

 private:
  friend class SliceValues;

  ValueByte* take();

  const Index& index_;
  ChunkPlan plan_;
  std::vector<Pages> chunks_;
  std::vector<ValueByte*> spare_;
};

/// A byte for each entry of a slice, at first of any value.
class SliceValues {
 public:
  SliceValues(ChunkPool& pool, Slice slice);
  SliceValues(SliceValues&&) noexcept = default;
  SliceValues& operator=(SliceValues&&) = delete;
  ~SliceValues();

  /// Followed by `kernel_slack`.
  std::span<ValueByte> operator[](ClassId id) { return classes_[id - first_]; }
  std::span<const ValueByte> operator[](ClassId id) const { return classes_[id - first_]; }

 private:
  ChunkPool& pool_;
  ClassId first_;
  std::vector<ValueByte*> chunks_;
  std::vector<std::span<ValueByte>> classes_;
};

}  // namespace bagh
