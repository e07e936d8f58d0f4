// The steps and kills of a whole class, for plain_ply.hpp. They come from the engine's rules, and
// their addresses from the index, as in a probe.
#pragma once

#include <array>
#include <vector>

#include "db/index/index.hpp"

namespace bagh {

/// What a move asks of the lone goats in one half of the board, and what it makes of them. All
/// bits count from that half's first.
struct MoveInHalf {
  std::uint32_t needed = 0;   ///< The goat that steps or is killed, if it is here.
  std::uint32_t landing = 0;  ///< The point that must be empty, if it is here.
  std::array<std::array<std::uint16_t, 256>, 2> images{};  ///< Of each byte.

  bool allows(std::uint32_t goats) const { return (goats & (needed | landing)) == needed; }
  std::uint32_t after(std::uint32_t goats) const {
    return images[0][goats & 0xFFU] | images[1][goats >> 8U];
  }
};

/// A move that is legal for some of a class's lone goats.
struct Continuation {
  MoveInHalf row;
  MoveInHalf column;
  bool is_exit = false;          ///< A kill, or a step off a pile: it cannot be taken back.
  const Shape* shape = nullptr;  ///< Null if the move ends the game; then every image is empty.
  // Where it leads.
  Slice slice;
  ClassId id = 0;
};

/// As if no kill were compulsory.
std::vector<Continuation> continuations(const Index& index, Slice slice, ClassId id);

}  // namespace bagh
