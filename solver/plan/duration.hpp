// How long a solve will take on this machine, roughly.
//
// On the machines measured, a solve's speed follows the speed at which one core reads memory.
#pragma once

#include <string>

#include "engine/rules/game.hpp"

namespace bagh {

struct MachineSpeed {
  double bytes_a_second = 0;  ///< That one thread reads from memory.
  int threads = 1;
};

/// Takes about a tenth of a second.
MachineSpeed measure_speed();

/// For a solve from nothing, on an idle machine. One of outcomes only takes a little less.
double estimate_seconds(const Game& game, MachineSpeed speed);

/// With no more precision than an estimate has: "a few seconds", "about 2 minutes".
std::string roughly(double seconds);

}  // namespace bagh
