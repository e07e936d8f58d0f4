// When the computer agrees to a draw. It is the best that a person can get from perfect play, so
// it must be within reach.
//
// Give the oracle at every level if there is one; without, a search of a few milliseconds judges.
// Both functions throw whatever the oracle throws.
#pragma once

#include <string>

#include "engine/live_game.hpp"
#include "engine/oracle.hpp"

namespace bagh {

inline constexpr int plies_before_draw_offer = 40;

struct DrawAnswer {
  bool accepted = false;
  std::string reason;  ///< For a refusal, a clause: "there are still goats in the shed".
};

/// It accepts once the shed is empty, unless it is winning.
DrawAnswer answer_draw_offer(const LiveGame& live, Side computer, const Oracle* oracle);

/// Ask after each of the computer's moves. True when the shed is empty and
/// `plies_before_draw_offer` drawn plies have passed without a kill, and again after as many more.
bool offers_draw(const LiveGame& live, Side computer, const Oracle* oracle);

}  // namespace bagh
