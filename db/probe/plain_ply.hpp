// One ply for a whole class, for the proof and for turns that are not stored. Nothing here comes
// from the solver: no kernel, no move map, no un-move. Moves come from the engine's rules, and
// their addresses from the index, as in a probe.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "db/index/index.hpp"
#include "db/index/rank.hpp"

namespace bagh {

/// Gives the ranks, or the bytes, of a class of that slice.
template <typename Item>
using ItemsOf = std::function<const Item*(Slice, ClassId)>;

/// The goats' turns with that many on the board, from the tigers' turns with one more.
std::vector<Rank> best_placements(const Index& index, ClassId id, int goats,
                                  std::span<const Rank> placed);

/// The ranks of a class whose side to move steps or kills, from those that its moves lead to. The
/// scale says whether they have kills.
std::vector<Rank> best_moves(const Index& index, Slice slice, ClassId id, Scale scale,
                             const ItemsOf<Rank>& ranks_of);

// The same in the newest scale's first layer, and twice as quick. They are only for turns with a
// goat in the shed.

std::vector<ValueByte> best_placements(const Index& index, ClassId id, int goats,
                                       std::span<const ValueByte> placed);
std::vector<ValueByte> best_tiger_moves(const Index& index, Slice slice, ClassId id,
                                        const ItemsOf<ValueByte>& bytes_of);

}  // namespace bagh
