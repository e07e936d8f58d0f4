// How `perfect` chooses among the best moves of a draw: it looks for the lines in which a fallible
// opponent is most likely to go wrong, sooner or later.
//
// A short search stands for the opponent, and gives each of their replies a likelihood. The oracle
// says which replies *slip*: they lose the game, or concede a kill. A position's *chance* is about
// the probability of such a slip from it:
//
// - their turn: the sum, over the replies, of likelihood x (1 or more if it slips, else its chance)
// - our turn: the best chance among the moves that keep the value
// - a leaf: a guess from the evaluation; the worse it looks for them, the nearer the edge
//
// The tree grows one leaf at a time, along likely replies and promising moves, so a trap gets
// credit for the traps that follow it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/play/live_game.hpp"
#include "engine/players/stop_flag.hpp"
#include "engine/rules/oracle.hpp"

namespace bagh {

/// The chance of each of these draws, which have one value, after looking at about `effort`
/// positions.
std::vector<double> winning_chances(const Oracle& oracle, const LiveGame& live,
                                    std::span<const RatedMove> moves, std::int64_t effort,
                                    const StopFlag& stop);

}  // namespace bagh
