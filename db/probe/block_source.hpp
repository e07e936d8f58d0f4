// Where a tablebase gets its values: a store, a pack, or anything else that has them in blocks.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "db/index/index.hpp"
#include "db/index/value_byte.hpp"
#include "db/probe/ledger.hpp"
#include "io/errors.hpp"

namespace bagh {

/// A source's own number for one of its blocks; never 0.
using BlockId = std::uint64_t;

struct BlockPlace {
  BlockId block = 0;
  std::uint32_t offset = 0;
};

/// One thread's way to whole classes, as they are stored.
class StoredClasses {
 public:
  virtual ~StoredClasses() = default;

  /// `values` have `kernel_slack` after them.
  virtual void read(const SliceSummary& stored, ClassId id, std::span<ValueByte> values) = 0;
};

/// Safe to use from several threads. It throws rather than give a value that it is not sure of.
class BlockSource {
 public:
  virtual ~BlockSource() = default;

  virtual const Index& index() const = 0;
  virtual const Ledger& ledger() const = 0;
  virtual const Game& game() const { return index().game(); }

  /// Of the stored slice that this one is read from. Throws NotSolvedError if that is unfinished.
  virtual const SliceSummary& summary(Slice slice) const = 0;

  /// How many layers that slice's distances take.
  int layers_of(Slice slice) const;

  /// The scale that can say what is known of a slice's positions.
  Scale scale_of(Slice slice) const;

  /// Whether the slice has values of its own here. A goats' turn that has none is worth its best
  /// placement or step.
  virtual bool stores(Slice slice) const { return stored_slice(game(), slice) == slice; }

  /// A finished game is at no distance, even where there are outcomes only.
  Value value_of(const Position& position, Rank rank) const;

  /// Throws NotSolvedError unless every slice is finished, and DamageError if one is plainly lost.
  virtual void expect_complete() const = 0;

  /// Where the value of a position of a stored slice lies.
  virtual BlockPlace locate(const SliceSummary& stored, ClassId id, GoatBits goats) const = 0;

  /// Decodes a block into the start of `values`, which it enlarges if need be.
  virtual void read(BlockId block, std::vector<ValueByte>& values) const = 0;

  /// It must not outlive the source. `ClassReader` makes more of it.
  virtual std::unique_ptr<StoredClasses> stored_classes() const = 0;

  /// The most that `read` needs for one block.
  virtual std::size_t block_bytes() const = 0;

  /// The cache that suits it, unless its reader chooses another.
  virtual std::size_t cache_bytes() const { return std::size_t{1} << 27U; }

  /// Throws the DamageError for a value that is wrong under sound checksums.
  [[noreturn]] virtual void report_wrong_value(const Error& cause) const { cause.raise(); }
};

}  // namespace bagh
