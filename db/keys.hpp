// The keys of the store, and how a class is cut into blocks.
//
//     | edition | side | killed | goats | class | block |      a block of values
//     |    4    |  1   |   1    |   1   |   4   |   2   |      bytes, most significant first
//
// The first seven bytes and 0xFF are the key of the slice's summary. The edition is a hash of the
// rules and the layout, so a table that strays in from another database is never read as ours.
#pragma once

#include <algorithm>
#include <span>
#include <string>

#include "db/codec.hpp"
#include "db/hash.hpp"
#include "db/index.hpp"
#include "db/ledger.hpp"

namespace bagh {

constexpr std::uint32_t count_blocks(std::size_t class_size) {
  return static_cast<std::uint32_t>((class_size + block_values - 1) / block_values);
}

template <typename Byte>
std::span<Byte> block_of(std::span<Byte> class_values, std::uint32_t block) {
  const std::span<Byte> rest = class_values.subspan(std::size_t{block} * block_values);
  return rest.first(std::min<std::size_t>(rest.size(), block_values));
}

class Keys {
 public:
  explicit Keys(const Ledger& ledger);

  std::string block(Slice slice, ClassId id, std::uint32_t block) const;
  /// Sorts after the slice's blocks, since it is known last.
  std::string summary(Slice slice) const;
  /// The slice that a key of this edition belongs to.
  std::optional<Slice> slice_of(std::string_view key) const;

 private:
  std::string prefix(Slice slice) const;

  std::string edition_;
};

}  // namespace bagh
