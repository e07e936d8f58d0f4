// The unpacked blocks that were used last, shared by all threads.
#pragma once

#include <mutex>
#include <vector>

#include <tbb/enumerable_thread_specific.h>

#include "db/store/database.hpp"

namespace bagh {

class BlockCache {
 public:
  /// Holds one block in the cache while it lives; other threads that want its slot wait.
  class Pin {
   public:
    /// Offsets are those of the class.
    bool holds(std::uint32_t offset) const { return offset - first_ < values_.size(); }
    ValueByte operator[](std::uint32_t offset) const { return values_[offset - first_]; }

   private:
    friend class BlockCache;
    Pin(std::unique_lock<std::mutex> lock, std::span<const ValueByte> values, std::uint32_t first)
        : lock_(std::move(lock)), values_(values), first_(first) {}

    std::unique_lock<std::mutex> lock_;
    std::span<const ValueByte> values_;
    std::uint32_t first_;
  };

  explicit BlockCache(const Database& database);

  /// The block that holds this offset of a stored slice. A thread may hold one pin at a time.
  Pin pin(Slice slice, Packing packing, ClassId id, std::uint32_t offset);

 private:
  /// A block can be in one slot only, chosen by its hash, and replaces what was there.
  struct Slot {
    std::mutex mutex;
    std::uint64_t tag = 0;  ///< 0 while the slot holds nothing.
    std::vector<ValueByte> values;
  };

  const Database& database_;
  int slot_bits_;
  std::vector<Slot> slots_;
  tbb::enumerable_thread_specific<Codec> codecs_;
};

}  // namespace bagh
