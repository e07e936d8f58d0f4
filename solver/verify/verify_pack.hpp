// The checks of a pack. Each throws DamageError that names the first fault that it finds.
#pragma once

#include "db/pack/pack.hpp"
#include "solver/verify/verify.hpp"

namespace bagh {

/// Every block passes its checksum, and every value hashes to what the pack's ledger says.
/// Returns the number of blocks.
std::uint64_t check_blocks(const Pack& pack, const OnProgress& on_progress);

/// Every stored value is what one ply of the engine's rules makes it. Returns how many there are.
std::uint64_t prove(const Pack& pack, const OnProgress& on_progress);

}  // namespace bagh
