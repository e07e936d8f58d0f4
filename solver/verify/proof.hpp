// The proof of a whole database.
//
// With distances, only one table agrees with one ply of the rules at every position. So it is
// enough to check each stored position against its successors.
#pragma once

#include "db/store/database.hpp"
#include "solver/verify/verify.hpp"

namespace bagh {

/// Returns the number of stored entries checked. Throws DamageError that names wrong positions,
/// and MachineError if two slices do not fit in memory.
std::uint64_t prove(const Database& database, const OnProgress& on_progress);

}  // namespace bagh
