// What a position is worth with perfect play: who wins, and in how many plies; or in a draw, how
// many goats the tigers get.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/rules/types.hpp"

namespace bagh {

enum class Winner : std::uint8_t { tigers, draw, goats };

constexpr Winner as_winner(Side side) {
  return side == Side::tigers ? Winner::tigers : Winner::goats;
}

struct Value {
  Winner winner = Winner::draw;
  /// Absent for a draw, and where an outcomes-only database does not know it.
  std::optional<int> plies;
  /// The goats that are dead in the end, those already killed included, if neither side risks the
  /// draw. Absent for a win, and where an older database does not know it.
  std::optional<int> forced_kills;

  static constexpr Value draw(std::optional<int> forced_kills = {}) {
    return {Winner::draw, {}, forced_kills};
  }
  static constexpr Value win(Side side, int plies) { return {as_winner(side), plies}; }

  /// The same result, seen from `count` plies before.
  constexpr Value earlier(int count = 1) const {
    return plies ? Value{winner, *plies + count} : *this;
  }
  constexpr bool operator==(const Value&) const = default;
};

/// Whether `side` would rather have `a` than `b`: a win, soonest; else a draw, with the most kills
/// for the tigers and the fewest for the goats; else the longest loss. A distance that is not known
/// counts as longer than any that is, and a draw whose kills are not known ties with every draw.
bool prefers(Side side, Value a, Value b);

/// Whether `value` gives `side` less than `best` in the winner or the kills, however long each
/// takes.
inline bool gives_up(Side side, Value best, Value value) {
  return prefers(side, {best.winner, {}, best.forced_kills},
                 {value.winner, {}, value.forced_kills});
}

/// By how many kills the draw `worse` is worse than the draw `best`, for either side. It is 0
/// unless both are draws, and nothing if their kills are not known.
std::optional<int> kills_conceded(Value best, Value worse);

/// "tigers" or "goats".
std::string_view name_of(Side side);

/// "tigers", "goats" or "draw".
std::string_view name_of(Winner winner);

/// "Tigers win in 35 plies", "Goats win", "Draw; the tigers get 3 goats", "Draw".
std::string describe(Value value);

/// For a drawing move: "=3", "=4?" if it is worse in kills than `best`, or just "=".
std::string draw_label(Value value, Value best);

}  // namespace bagh
