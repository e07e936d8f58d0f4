#include "db/store/table_blocks.hpp"

#include <string>
#include <vector>

#include "io/errors.hpp"

namespace bagh {

void ClassInTable::read(std::uint32_t first, std::span<ValueByte> values, Codec& codec) const {
  std::vector<std::string> wanted(count_blocks(values.size(), kind));
  for (std::uint32_t i = 0; i < wanted.size(); ++i) {
    wanted[i] = keys.block(part, number, first + i);
  }
  std::uint32_t done = 0;
  const auto decode = [&](std::string_view coded) {
    codec.decode(coded, shape, (first + done) * block_values(kind), block_of(values, done, kind));
    ++done;
  };
  if (!table.get(wanted, values.size() / (kind == BlockKind::distances ? 4 : 16), decode)) {
    throw DamageError({"block-missing", "a block is missing"});
  }
}

}  // namespace bagh
