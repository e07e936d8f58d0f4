// How the model's contexts are numbered: those of placement, of sliding, and of whole rows.
#pragma once

#include <algorithm>

#include "db/index/slice.hpp"
#include "db/index/value_byte.hpp"
#include "db/pack/model.hpp"

namespace bagh {

/// Games with more kills to go than this share their odds.
inline constexpr int kill_stages = 6;

constexpr ContextId stage_of(int kills_to_win, int killed) {
  return std::min(kills_to_win - 1 - killed, kill_stages - 1);
}

/// The sliding layers that share their odds: the first layers of a stage, all further layers, and
/// each digit of the countdowns.
constexpr ContextId group_of(int kills_to_win, Slice slice) {
  return slice.layer == 0 ? stage_of(kills_to_win, slice.killed)
                          : kill_stages + std::max(slice.layer - first_countdown_layer + 1, 0);
}

inline constexpr ContextId turn_contexts = 90 * 24 * 256;
inline constexpr ContextId step_contexts = 9 * 32 * 243;
inline constexpr ContextId row_contexts = 9 * 4 * 3 * 8;

/// Those of one format.
struct Contexts {
  Scale scale;
  ContextId first_winner;  ///< The first that is not of placement.
  ContextId groups;
  ContextId kinds_in_group;

  constexpr ContextId first_copy() const { return first_winner + groups * 729; }
  constexpr ContextId first_digit() const { return first_copy() + groups * kinds_in_group * 4; }
  constexpr ContextId first_row() const { return first_digit() + groups * kinds_in_group * 121; }
  constexpr ContextId all() const { return first_row() + row_contexts; }
};

inline constexpr Contexts contexts_without_kills{Scale::without_kills(),
                                                 kill_stages * 3 * 216 * 256, kill_stages, 64};
inline constexpr Contexts contexts_with_kills{Scale::with_kills(), turn_contexts + step_contexts,
                                              kill_stages + 3, 96};

/// A winner as a symbol: 0 if the tigers win, 1 for a draw, 2 if the goats win.
constexpr Trit trit_of(Winner winner) {
  return static_cast<Trit>(winner);
}

}  // namespace bagh
