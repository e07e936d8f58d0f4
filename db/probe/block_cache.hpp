// The decoded blocks that were used last, shared by all threads.
#pragma once

#include <array>
#include <mutex>
#include <vector>

#include "db/probe/block_source.hpp"

namespace bagh {

class BlockCache {
 public:
  /// Holds one block in the cache while it lives; other threads that want its slot wait.
  struct Pin {
    std::unique_lock<std::mutex> lock;
    BlockId block = 0;
    const ValueByte* values = nullptr;
  };

  /// It grows to about `bytes`, or to four blocks if that is more.
  BlockCache(const BlockSource& source, std::size_t bytes);

  /// A thread may hold one pin at a time.
  Pin pin(BlockId block);

 private:
  struct Entry {
    BlockId block = 0;
    std::vector<ValueByte> values;
  };

  /// A block can be in one slot only, chosen by its hash. A slot holds a few, the last used first,
  /// so that two blocks that are needed together do not keep pushing each other out.
  struct Slot {
    std::mutex mutex;
    std::array<Entry, 4> entries;
  };

  const BlockSource& source_;
  std::vector<Slot> slots_;
};

}  // namespace bagh
