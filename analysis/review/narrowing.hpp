// Finds the moves that kept the result, but left their own side less room for error.
#pragma once

#include <span>

#include "analysis/review/review.hpp"

namespace bagh {

/// Sets `narrowed_to` of the few moves of each side after which its room shrank most, and of those
/// that gave up a goat and some room with it. It looks up nothing.
void mark_narrowing_moves(std::span<ReviewedMove> moves);

}  // namespace bagh
