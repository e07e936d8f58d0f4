// The proof of a whole database or pack.
//
// Only one table of ranks agrees with one ply of the rules at every position. A cycle of draws with
// too many kills would agree by itself, but not with their countdowns, which fall with every move
// of the tigers as the distances of wins do. So it is enough to check each stored position against
// its successors.
#pragma once

#include <functional>
#include <memory>

#include "db/probe/block_source.hpp"
#include "solver/verify/verify.hpp"

namespace bagh {

/// Returns the number of stored positions checked. Throws DamageError that names wrong ones, and
/// MachineError if a few slices do not fit in memory.
std::uint64_t prove(const BlockSource& source, const OnProgress& on_progress);

/// The same, with a copy of the source's classes that is quicker to read slice by slice.
std::uint64_t prove(const BlockSource& source,
                    const std::function<std::unique_ptr<StoredClasses>()>& copy,
                    const OnProgress& on_progress);

/// Throws that MachineError unless so many more bytes are available.
void expect_memory_for_proof(double bytes);

}  // namespace bagh
