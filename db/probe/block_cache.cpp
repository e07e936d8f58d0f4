#include "db/probe/block_cache.hpp"

#include <algorithm>

namespace bagh {

BlockCache::BlockCache(const BlockSource& source, std::size_t bytes)
    : source_(source),
      slots_(std::max<std::size_t>(bytes / (source.block_bytes() + sizeof(Slot)), 1)) {}

BlockCache::Pin BlockCache::pin(BlockId block) {
  std::uint64_t hash = block * 0x9E3779B97F4A7C15U;
  hash = (hash ^ (hash >> 32U)) * 0x9E3779B97F4A7C15U;
  Slot& slot = slots_[static_cast<std::size_t>(((hash >> 32U) * slots_.size()) >> 32U)];

  std::unique_lock lock(slot.mutex);
  if (slot.block != block) {
    slot.block = 0;
    source_.read(block, slot.values);
    slot.block = block;
  }
  return {std::move(lock), block, slot.values.data()};
}

}  // namespace bagh
