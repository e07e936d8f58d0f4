// How the model's contexts are numbered: those of placement, and then those of sliding.
#pragma once

#include <algorithm>

#include "db/pack/model.hpp"
#include "engine/rules/value.hpp"

namespace bagh {

/// Games with more kills to go than this share their odds.
inline constexpr int kill_stages = 6;

constexpr ContextId stage_of(int kills_to_win, int killed) {
  return std::min(kills_to_win - 1 - killed, kill_stages - 1);
}

inline constexpr ContextId placement_contexts = kill_stages * 3 * 216 * 256;
inline constexpr ContextId first_winner_context = placement_contexts;
inline constexpr ContextId first_copy_context = first_winner_context + kill_stages * 729;
inline constexpr ContextId first_digit_context = first_copy_context + kill_stages * 4 * 16 * 4;
inline constexpr ContextId all_contexts = first_digit_context + kill_stages * 4 * 16 * 121;

/// An outcome as a symbol: 0 if the tigers win, 1 for a draw, 2 if the goats win.
constexpr Trit trit_of(Winner winner) {
  return static_cast<Trit>(winner);
}

}  // namespace bagh
