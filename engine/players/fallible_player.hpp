// The levels below perfect. They err as people do: they do not see far enough, and their judgement
// wavers.
#pragma once

#include <cstdint>

#include "engine/players/player.hpp"
#include "engine/players/search/search.hpp"

namespace bagh {

class FalliblePlayer final : public Player {
 public:
  /// Each move's score is misjudged by up to `sight.margin`.
  FalliblePlayer(const SearchLimits& sight, std::uint64_t seed) : sight_(sight), seed_(seed) {}

  Move choose(const LiveGame& live, const StopFlag& stop) const override;

 private:
  SearchLimits sight_;
  std::uint64_t seed_;
};

}  // namespace bagh
