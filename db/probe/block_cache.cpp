#include "db/probe/block_cache.hpp"

#include "db/kernel/fold.hpp"

namespace bagh {

BlockCache::BlockCache(const Database& database) : database_(database) {
  constexpr int capacity_bits = 27;  // 134 MB, once every slot is in use.
  slot_bits_ = capacity_bits - block_bits(packing_for(database.ledger().has_distances()));
  slots_ = std::vector<Slot>(std::size_t{1} << slot_bits_);
}

BlockCache::Pin BlockCache::pin(Slice slice, Packing packing, ClassId id, std::uint32_t offset) {
  const std::uint32_t block = offset >> block_bits(packing);
  const std::uint32_t first = block << block_bits(packing);
  const std::uint32_t size =
      std::min(block_values(packing), database_.index().shape(id, slice.goats).size() - first);
  const std::uint64_t slice_number =
      1 + (static_cast<int>(slice.to_move) * max_points + slice.killed) * max_points + slice.goats;
  const std::uint64_t tag = (slice_number << 48U) | (std::uint64_t{id} << 16U) | block;
  std::uint64_t hash = tag * 0x9E3779B97F4A7C15U;
  hash = (hash ^ (hash >> 32U)) * 0x9E3779B97F4A7C15U;
  Slot& slot = slots_[hash >> (64 - slot_bits_)];

  std::unique_lock lock(slot.mutex);
  if (slot.tag != tag) {
    slot.tag = 0;
    if (slot.values.size() < size + kernel_slack) {
      slot.values = std::vector<ValueByte>(size + kernel_slack);
    }
    database_.read_blocks(slice, id, block, {slot.values.data(), size}, codecs_.local());
    slot.tag = tag;
  }
  return {std::move(lock), {slot.values.data(), size}, first};
}

}  // namespace bagh
