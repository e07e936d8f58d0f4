// The keys of the store.
//
//     | edition | side | killed | goats | parts | part | class | block |    a block of values
//     |    4    |  1   |   1    |   1   |   1   |  1   |   4   |   2   |    bytes, big-endian
//
// The side has twice the layer added to it, and a class is counted from its slice's first.
// A slice that is one table, as each is in format 1, has no `parts` and `part`; its first key has
// a 0 in that place. In place of the class and the block, 0xFF makes the key of the slice's
// summary. The edition is a hash of the rules and the layout, so a table that strays in from
// another database is never read as ours.
#pragma once

#include <optional>
#include <string>

#include "db/index/hash.hpp"
#include "db/index/index.hpp"
#include "db/probe/ledger.hpp"

namespace bagh {

/// What one table holds. A slice's classes are dealt out to its parts in turn, so that threads that
/// are at neighbouring classes write to different files.
struct SlicePart {
  Slice slice;
  ClassId parts = 1;
  ClassId number = 0;

  bool holds(ClassId id) const { return id % parts == number; }
  auto operator<=>(const SlicePart&) const = default;
};

class Keys {
 public:
  explicit Keys(const Ledger& ledger);

  std::string block(SlicePart part, ClassId id, std::uint32_t block) const;
  /// Sorts after the part's blocks, since it is known last.
  std::string summary(SlicePart part) const;

  /// Whether the key is of this edition.
  bool is_own(std::string_view key) const { return key.starts_with(edition_); }
  /// The part whose table starts with this key.
  std::optional<SlicePart> part_of(std::string_view first_key) const;

  // These take the bytes that a table starts with, and look for a key of this edition among them.
  std::optional<Slice> slice_in(std::string_view head) const;
  std::optional<SlicePart> part_in(std::string_view head) const;

 private:
  std::string prefix(SlicePart part) const;
  std::string_view key_in(std::string_view head) const;
  std::optional<Slice> slice_of(std::string_view key) const;

  std::string edition_;
};

}  // namespace bagh
