// Decodes some of a class's blocks from the table that holds them.
#pragma once

#include <span>

#include "db/codec/codec.hpp"
#include "db/store/keys.hpp"
#include "db/store/rocksdb/table_file.hpp"

namespace bagh {

struct ClassInTable {
  const TableReader& table;
  const Keys& keys;
  SlicePart part;
  BlockKind kind;
  ClassId number;  ///< In its slice.
  const Shape& shape;

  /// Fills `values`, starting at block `first`. They end where a block does, and have
  /// `kernel_slack` after them. Throws DamageError.
  void read(std::uint32_t first, std::span<ValueByte> values, Codec& codec) const;
};

}  // namespace bagh
