// The unpacked blocks that were used last, shared by all threads.
#pragma once

#include <mutex>
#include <vector>

#include <tbb/enumerable_thread_specific.h>

#include "db/database.hpp"

namespace bagh {

class BlockCache {
 public:
  /// Holds one block in the cache while it lives; other threads that want its slot wait.
  class Pin {
   public:
    ValueByte operator[](std::uint32_t offset) const { return values_[offset % block_values]; }

   private:
    friend class BlockCache;
    Pin(std::unique_lock<std::mutex> lock, const ValueByte* values)
        : lock_(std::move(lock)), values_(values) {}

    std::unique_lock<std::mutex> lock_;
    const ValueByte* values_;
  };

  explicit BlockCache(const Database& database) : database_(database), slots_(slot_count) {}

  /// The block that holds this offset of a stored slice. A thread may hold one pin at a time.
  Pin pin(Slice slice, ClassId id, std::uint32_t offset);

 private:
  static constexpr int slot_bits = 13;
  static constexpr std::size_t slot_count = std::size_t{1} << slot_bits;

  /// A block can be in one slot only, chosen by its hash, and replaces what was there.
  struct Slot {
    std::mutex mutex;
    std::uint64_t tag = 0;  ///< 0 while the slot holds nothing.
    std::vector<ValueByte> values;
  };

  const Database& database_;
  std::vector<Slot> slots_;
  tbb::enumerable_thread_specific<Codec> codecs_;
};

}  // namespace bagh
