// The values of many positions at once, read in the order in which they are stored.
#pragma once

#include <span>
#include <vector>

#include "db/probe/tablebase.hpp"
#include "io/share_out.hpp"

namespace bagh {

/// One value for each of the valid positions, in their order. A block is decoded about once,
/// however the positions are shuffled. Throws what `Tablebase::value` throws.
std::vector<Value> batch_values(const Tablebase& tablebase, std::span<const Position> positions,
                                const Crew& crew = {});

}  // namespace bagh
