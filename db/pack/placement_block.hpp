// The outcomes of one block of placement positions, the tigers to move, for each number killed.
//
// An outcome is coded as its *level*: 0 if the goats win, then the draws by the kills still to
// come, and at the top the tigers' win. Levels are coded by ascending kills, rows and lanes. Each
// is guessed to be that with one goat fewer, and one decision nearly always says that it is: for
// most rows, a single one.
#pragma once

#include <functional>
#include <span>

#include "db/pack/block_rows.hpp"
#include "db/pack/range_coder.hpp"

namespace bagh {

// A row has a symbol of its own only where the model lists its context. So a maker counts symbols
// by a model that lists them all, forgets those that do not pay, and then counts again.

Model model_with_all_rows();
void forget_rows_that_turn(SymbolCounts& counts);

/// Gives `take` all the symbols that stand for the outcomes, in order, some at a time.
void list_placements(const BlockRows& rows, const BlockOutcomes& outcomes, const Model& model,
                     const std::function<void(std::span<const Symbol>)>& take);

/// As many numbers killed as `outcomes` has room for.
void decode_placements(const BlockRows& rows, BlockOutcomes& outcomes, const Model& model,
                       RangeDecoder& decoder);

}  // namespace bagh
