// The chance in a player's choice of move.
#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "engine/play/live_game.hpp"

namespace bagh {

/// Depends only on the seed and on where the game stands, so that a player needs no state. The
/// standard's distributions are avoided: their results differ from library to library.
class Dice {
 public:
  Dice(std::uint64_t seed, const LiveGame& live)
      : bits_(std::mt19937_64(seed)() + hash_of(live.position()) + live.moves().size()) {}

  /// From 0 up to, but not including, 1.
  double fraction() { return static_cast<double>(bits_() >> 11U) * 0x1p-53; }

  template <typename Item>
  Item pick(const std::vector<Item>& items) {
    return items[static_cast<std::size_t>(bits_() % items.size())];
  }

 private:
  std::mt19937_64 bits_;
};

}  // namespace bagh
