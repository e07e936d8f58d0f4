// Whole slices in memory. They are built from chunks that are used again and again, on huge pages
// where the system has them, because page faults are not free.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "db/index/index.hpp"
#include "db/index/value_byte.hpp"

namespace bagh {

/// The sizes involved, so that a solve's memory is known before there is an index.
class ChunkPlan {
 public:
  ChunkPlan(const Game& game, std::uint64_t classes);

  std::size_t chunk_bytes() const { return chunk_bytes_; }
  /// From one class to the next, with room for the kernels' slack.
  std::size_t stride(int goats) const;
  std::size_t classes_a_chunk(int goats) const { return chunk_bytes_ / stride(goats); }
  std::uint64_t chunks(int goats) const;
  double slice_bytes(int goats) const;

 private:
  int free_points_;
  std::uint64_t classes_;
  std::size_t chunk_bytes_;
};

/// For one thread. It must outlive its slices.
class ChunkPool {
 public:
  explicit ChunkPool(const Index& index) : index_(index), plan_(index.game(), index.classes()) {}

 private:
  friend class SliceValues;
  struct Unmap {
    std::size_t bytes;
    void operator()(ValueByte* chunk) const;
  };

  ValueByte* take();

  const Index& index_;
  ChunkPlan plan_;
  std::vector<std::unique_ptr<ValueByte, Unmap>> chunks_;
  std::vector<ValueByte*> spare_;
};

/// A byte for each position with that many goats on the board, at first of any value.
class SliceValues {
 public:
  SliceValues(ChunkPool& pool, int goats);
  SliceValues(SliceValues&&) noexcept = default;
  SliceValues& operator=(SliceValues&&) = delete;
  ~SliceValues();

  /// Followed by `kernel_slack`.
  std::span<ValueByte> operator[](ClassId id) { return {classes_[id], size_}; }
  std::span<const ValueByte> operator[](ClassId id) const { return {classes_[id], size_}; }

 private:
  ChunkPool& pool_;
  std::size_t size_;
  std::vector<ValueByte*> chunks_;
  std::vector<ValueByte*> classes_;
};

}  // namespace bagh
