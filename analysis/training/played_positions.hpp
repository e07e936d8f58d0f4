// Positions as people meet them: from seeded games between `casual` and `club`.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/play/live_game.hpp"
#include "engine/rules/oracle.hpp"

namespace bagh {

/// The two take the tigers in turn, by the game's number.
LiveGame amateur_game(const Game& game, std::uint64_t seed, int number);

/// A position in which some move gives up the result or a goat.
struct Crossroads {
  Position position;
  std::vector<RatedMove> moves;  ///< Best first.

  /// Whether the move gives up nothing.
  bool is_right(Move move) const;
  std::vector<Move> right_moves() const;
};

/// Nothing if no move there gives anything up.
std::optional<Crossroads> crossroads_at(const Oracle& oracle, const Position& position);

/// From so many games, in their order. No two are mirror images.
std::vector<Crossroads> crossroads_from_play(const Oracle& oracle, std::uint64_t seed, int games);

}  // namespace bagh
