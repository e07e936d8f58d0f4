#include "analysis/find/class_reader.hpp"

#include <utility>

#include "db/store/scan.hpp"

namespace bagh {

void ClassReader::read(Slice stored, ClassId id, std::span<ValueByte> values) {
  if (const auto* const database = dynamic_cast<const Database*>(&source_)) {
    scan_class(*database, stored, id, values, codec_);
    return;
  }
  if (stored.to_move == Side::goats && !source_.has_goat_steps()) {
    derive_goat_steps(stored, id, values);
    return;
  }
  if (std::exchange(id_, id) != id) {
    blocks_.clear();
  }
  const SliceSummary& summary = source_.summary(stored);
  source_.index().shape(id, stored.goats).for_each([&](std::uint32_t offset, GoatBits goats) {
    const BlockPlace place = source_.locate(summary, id, goats);
    values[offset] = block(place.block)[place.offset];
  });
}

void ClassReader::derive_goat_steps(Slice slice, ClassId id, std::span<ValueByte> values) {
  // The goats' steps stay in their class, so few blocks are needed at a time.
  constexpr std::size_t cache_bytes = 8'000'000;
  if (!tablebase_) {
    tablebase_.emplace(source_, cache_bytes);
  }
  for (std::uint32_t offset = 0; offset < values.size(); ++offset) {
    const Value value = tablebase_->value(source_.index().position_at(slice, id, offset));
    const Side winner = value.winner == Winner::tigers ? Side::tigers : Side::goats;
    values[offset] = value.plies ? win_byte(winner, (*value.plies + 1) / 2) : draw_byte;
  }
}

const std::vector<ValueByte>& ClassReader::block(BlockId id) {
  auto found = blocks_.find(id);
  if (found == blocks_.end()) {
    std::vector<ValueByte> values;
    source_.read(id, values);
    found = blocks_.emplace(id, std::move(values)).first;
  }
  return found->second;
}

}  // namespace bagh
