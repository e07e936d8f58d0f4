// One ply for a whole class, for the proof and for turns that are not stored. Nothing here comes
// from the solver: no kernel, no move map, no un-move. Moves come from the engine's rules, and
// their addresses from the index, as in a probe.
#pragma once

#include <span>
#include <vector>

#include "db/index/index.hpp"
#include "db/index/rank.hpp"
#include "db/probe/continuations.hpp"

namespace bagh {

/// The goats' turns with that many on the board, from the tigers' turns with one more.
std::vector<Rank> best_placements(const Index& index, ClassId id, int goats,
                                  std::span<const Rank> placed);

/// The ranks of a class whose side to move steps or kills, from those that its moves lead to. The
/// scale says whether they have kills.
std::vector<Rank> best_moves(const Index& index, Slice slice, ClassId id, Scale scale,
                             const ValuesOf& values_of);

}  // namespace bagh
