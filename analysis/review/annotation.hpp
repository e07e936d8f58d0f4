// How a review writes into a record: the game stays as it was played, and writing the same again
// changes nothing.
#pragma once

#include <span>
#include <string_view>

#include "engine/records/record.hpp"

namespace bagh {

/// After what the node's comment says, unless it says this already.
void add_remark(MoveTree& tree, NodeId node, std::string_view text);

/// A line that follows the game to its end is not added, as it would make the game longer.
void add_variation(Record& record, NodeId node, std::span<const Move> line);

}  // namespace bagh
