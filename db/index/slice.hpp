// A slice: the positions with one side to move, one number killed and one number of points with
// goats. The other goats are in the shed or, in a game with piles, on top of these.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "db/index/rules_fingerprint.hpp"
#include "engine/rules/game.hpp"

namespace bagh {

/// As many as a key has room for. The last two hold the digits of a countdown, the lower first, and
/// the others are enough for wins of 27,000 plies.
inline constexpr int max_layers = 128;
inline constexpr int first_countdown_layer = max_layers - 2;
inline constexpr int countdown_base = 32;

struct Slice {
  Side to_move = Side::tigers;
  int killed = 0;  ///< With the game's `spare_goats`.
  int goats = 0;   ///< On the board, where a pile counts once.
  int layer = 0;   ///< Of its values (value_byte.hpp).

  constexpr Slice in_layer(int other) const { return {to_move, killed, goats, other}; }
  constexpr Slice with_turn(Side side) const { return {side, killed, goats, layer}; }
  constexpr auto operator<=>(const Slice&) const = default;
};

inline Slice slice_of(const Game& game, const Position& position) {
  return {position.to_move, position.killed + spare_goats(game), position.goats.size()};
}

inline int killed_of(const Game& game, Slice slice) {
  return slice.killed - spare_goats(game);
}

inline bool kill_wins(const Game& game, Slice slice) {
  return killed_of(game, slice) + 1 >= game.captures_to_win();
}

inline int shed_of(const Game& game, Slice slice) {
  return game.has_piles() ? 0 : game.goats() - slice.killed - slice.goats;
}

/// The goats that stand on top of others.
inline int stacked_of(const Game& game, Slice slice) {
  return game.has_piles() ? game.goats() - killed_of(game, slice) - slice.goats : 0;
}

/// The shed is empty, so goats step, and play can go round in circles.
inline bool is_sliding(const Game& game, Slice slice) {
  return shed_of(game, slice) == 0;
}

/// The goats' turns with a goat in the shed.
inline bool is_placement(const Game& game, Slice slice) {
  return slice.to_move == Side::goats && !is_sliding(game, slice);
}

/// The stored slice that a slice is read from. A goats' turn is stored only with no goat in the
/// shed and no pile in the game. Any other is worth its best placement or step.
inline Slice stored_slice(const Game& game, Slice slice) {
  if (is_placement(game, slice)) {
    return {Side::tigers, slice.killed, slice.goats + 1, slice.layer};
  }
  return game.has_piles() ? slice.with_turn(Side::tigers) : slice;
}

/// The other side's turns that a slice's moves lead to, in its own layer. One is absent if no such
/// move can be made, or if it ends the game.
struct NextSlices {
  std::optional<Slice> after_step;  ///< Or after a placement.
  std::optional<Slice> after_kill;
  std::optional<Slice> after_pile;  ///< After a kill on a pile, or a step off one.

  /// Those that there are.
  std::vector<Slice> all() const;
};

NextSlices next_slices(const Game& game, Slice slice);

/// The goats' turns that are not stored, and are read from this stored slice.
std::optional<Slice> derived_slice(const Game& game, Slice stored);

/// Adds the stored slices that these are solved from, and those that they are solved from, and so
/// on.
void add_successors(const Game& game, std::set<Slice>& slices);

// These give the first layer of each, in ascending order. Positions after the last kill are in no
// slice.

/// Those of the game's own positions.
std::vector<Slice> all_slices(const Game& game);
std::vector<Slice> stored_slices(const RulesFingerprint& rules);
inline std::vector<Slice> stored_slices(const Game& game) {
  return stored_slices(RulesFingerprint::of(game));
}

/// "tigers to move, 12 goats on the board, 2 killed".
std::string describe(const RulesFingerprint& rules, Slice slice);

}  // namespace bagh
