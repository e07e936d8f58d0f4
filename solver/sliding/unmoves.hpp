// Steps taken back, for the retrograde analysis of the sliding phase.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "db/index/index.hpp"

namespace bagh {

/// One step of a class's own tigers, seen from the class that it leads to.
struct TigerUnstep {
  ClassId after;
  Point vacated;  ///< In that class. With a goat on it, the step cannot have been the last move.
  Frame before;   ///< Turns that class's goats into those of the class that stepped.
};

std::vector<TigerUnstep> tiger_unsteps(const Index& index, ClassId id);

/// The kills of a class's own tigers, in a game where they leave no other move.
class CompulsoryKills {
 public:
  CompulsoryKills(const Index& index, ClassId id);

  bool forbid_steps(GoatBits goats) const {
    return std::ranges::any_of(kills_,
                               [&](Kill kill) { return (goats & kill.points) == kill.victim; });
  }

 private:
  struct Kill {
    GoatBits points;
    GoatBits victim;  ///< None for a pile, which is always there.
  };

  std::vector<Kill> kills_;
};

/// In one class. The way back from a goat's step is a step, so these serve as the steps too.
///
/// A goat can step along a link if just one of its ends holds a goat. That is the exclusive or,
/// over the goats, of the links that meet them, which takes one table look-up for each byte.
class GoatUnsteps {
 public:
  GoatUnsteps(const Index& index, ClassId id);

  /// Calls `visit(GoatBits)` with the goats after each step, for as long as it returns true.
  template <typename Visit>
  void for_each_while(GoatBits goats, const Visit& visit) const {
    for (const Links& links : links_) {
      for (std::uint64_t open = links.open(goats); open != 0; open &= open - 1) {
        if (!visit(goats ^ links.ends[std::countr_zero(open)])) {
          return;
        }
      }
    }
  }

  template <typename Visit>
  void for_each(GoatBits goats, const Visit& visit) const {
    for_each_while(goats, [&](GoatBits after) {
      visit(after);
      return true;
    });
  }

 private:
  /// Up to 64 pairs of neighbouring free points.
  struct Links {
    std::array<GoatBits, 64> ends{};
    std::array<std::array<std::uint64_t, 256>, 4> meeting{};

    std::uint64_t open(GoatBits goats) const {
      return meeting[0][goats & 0xFFU] ^ meeting[1][(goats >> 8U) & 0xFFU] ^
             meeting[2][(goats >> 16U) & 0xFFU] ^ meeting[3][goats >> 24U];
    }
  };

  std::vector<Links> links_;
};

}  // namespace bagh
