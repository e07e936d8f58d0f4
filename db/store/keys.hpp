// The keys of the store.
//
//     | edition | side | killed | goats | class | block |      a block of values
//     |    4    |  1   |   1    |   1   |   4   |   2   |      bytes, most significant first
//
// The first seven bytes and 0xFF are the key of the slice's summary. The edition is a hash of the
// rules and the layout, so a table that strays in from another database is never read as ours.
#pragma once

#include <optional>
#include <string>

#include "db/index/hash.hpp"
#include "db/index/index.hpp"
#include "db/probe/ledger.hpp"

namespace bagh {

class Keys {
 public:
  explicit Keys(const Ledger& ledger);

  std::string block(Slice slice, ClassId id, std::uint32_t block) const;
  /// Sorts after the slice's blocks, since it is known last.
  std::string summary(Slice slice) const;
  /// The slice that a key of this edition belongs to.
  std::optional<Slice> slice_of(std::string_view key) const;

  /// The slice of the first such key among the bytes that a table starts with.
  std::optional<Slice> slice_in(std::string_view head) const;

 private:
  std::string prefix(Slice slice) const;

  std::string edition_;
};

}  // namespace bagh
