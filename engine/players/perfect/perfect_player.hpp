// The level that never gives up any value. It wins by the shortest way, loses by the longest, and
// in a drawn game concedes no kill, and sets problems.
#pragma once

#include <cstdint>

#include "engine/players/player.hpp"

namespace bagh {

class PerfectPlayer final : public Player {
 public:
  /// The effort decides only how hard the problems are: with none at all it is still perfect.
  PerfectPlayer(const Oracle& oracle, std::int64_t effort, std::uint64_t seed)
      : oracle_(oracle), effort_(effort), seed_(seed) {}

  Move choose(const LiveGame& live, const StopFlag& stop) const override;

 private:
  const Oracle& oracle_;
  std::int64_t effort_;
  std::uint64_t seed_;
};

}  // namespace bagh
