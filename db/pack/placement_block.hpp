// The outcomes of one block of placement positions, the tigers to move, for each number killed.
//
// An outcome is coded as its *level*: 0 if the goats win, then the draws by the kills still to
// come, and at the top the tigers' win. Levels are coded by ascending kills, rows and lanes. Each
// is guessed to be that with one goat fewer, and one decision nearly always says that it is.
#pragma once

#include "db/pack/block_rows.hpp"

namespace bagh {

/// Passes each outcome through the coder, which is one of range_coder.hpp or `SymbolCounts`, and
/// keeps what it returns.
template <typename Coder>
void code_placements(const BlockRows& rows, BlockOutcomes& outcomes, Coder& coder);

}  // namespace bagh
