#include "analysis/find/class_reader.hpp"

#include <utility>

#include "db/store/database.hpp"

namespace bagh {

void ClassReader::read(Slice stored, ClassId id, std::span<ValueByte> values) {
  if (const auto* const database = dynamic_cast<const Database*>(&source_)) {
    database->read_class(stored, id, values, codec_);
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
