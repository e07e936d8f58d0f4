// The levels below perfect. They err as people do: they do not see far enough, and their judgement
// wavers.
#pragma once

#include <cstdint>

#include "engine/players/player.hpp"
#include "engine/players/search/search.hpp"

namespace bagh {

class FalliblePlayer final : public Player {
 public:
  /// Each move's score is misjudged by up to `sight.margin`. Where the tigers hunt (evaluation.hpp)
  /// and are near the win, `proof_positions` of the sight's positions go to proving it.
  FalliblePlayer(const SearchLimits& sight, std::int64_t proof_positions, std::uint64_t seed)
      : sight_(sight), proof_positions_(proof_positions), seed_(seed) {}

  Move choose(const LiveGame& live, const StopFlag& stop) const override;

 private:
  SearchLimits sight_;
  std::int64_t proof_positions_;
  std::uint64_t seed_;
};

}  // namespace bagh
