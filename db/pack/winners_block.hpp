// Reads a placement block of format 1, which has the winners and no forced kills.
#pragma once

#include "db/pack/block_rows.hpp"
#include "db/pack/range_coder.hpp"

namespace bagh {

void decode_winners(const BlockRows& rows, BlockOutcomes& outcomes, RangeDecoder& decoder);

}  // namespace bagh
