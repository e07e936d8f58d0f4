#include "db/probe/block_cache.hpp"

#include <algorithm>
#include <span>

namespace bagh {

BlockCache::BlockCache(const BlockSource& source, std::size_t bytes)
    : source_(source),
      slots_(std::max<std::size_t>(
          bytes / (Slot().entries.size() * source.block_bytes() + sizeof(Slot)), 1)) {}

BlockCache::Pin BlockCache::pin(BlockId block) {
  std::uint64_t hash = block * 0x9E3779B97F4A7C15U;
  hash = (hash ^ (hash >> 32U)) * 0x9E3779B97F4A7C15U;
  Slot& slot = slots_[static_cast<std::size_t>(((hash >> 32U) * slots_.size()) >> 32U)];

  std::unique_lock lock(slot.mutex);
  const std::span<Entry> entries = slot.entries;
  const auto entry = std::find_if(entries.begin(), entries.end() - 1,
                                  [&](const Entry& each) { return each.block == block; });
  if (entry->block != block) {
    entry->block = 0;
    source_.read(block, entry->values);
    entry->block = block;
  }
  std::rotate(entries.begin(), entry, entry + 1);
  return {std::move(lock), block, slot.entries.front().values.data()};
}

}  // namespace bagh
