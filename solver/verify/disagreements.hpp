// The positions at which a proof fails, gathered into one error.
#pragma once

#include <mutex>
#include <span>
#include <vector>

#include "db/probe/block_source.hpp"

namespace bagh {

/// In the sliding phase a wrong value also puts its neighbours in the slice in the wrong, so
/// several are named.
class Disagreements {
 public:
  explicit Disagreements(const BlockSource& source) : source_(source) {}

  /// From any thread.
  void compare(Slice slice, ClassId id, std::span<const Rank> stored,
               std::span<const Rank> expected);

  /// Throws DamageError if there are any.
  void report();

 private:
  struct Disagreement {
    Position position;
    Rank stored;
    Rank expected;
  };

  DamageError error_of(const Disagreement& disagreement) const;

  const BlockSource& source_;
  std::mutex mutex_;
  std::uint64_t count_ = 0;
  std::vector<Disagreement> named_;
};

}  // namespace bagh
