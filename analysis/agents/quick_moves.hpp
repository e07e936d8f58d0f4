// The rules in tables, for batches of games.
//
// From one game of a batch to the next, no branch of `for_each_move` or `after` can be foreseen,
// and those waits are most of their time. So here the usual cases take none, and the rare ones go
// to the engine. A test holds the two to the same games.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "analysis/agents/actions.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {

/// A bit for each action: action n is bit n % 64 of word n / 64.
using ActionSet = std::array<std::uint64_t, max_points * max_points / 64>;

class QuickMoves {
 public:
  explicit QuickMoves(const Game& game);

  const Game& game() const { return game_; }
  const Actions& actions() const { return actions_; }

  /// Sets only the words that the actions need.
  void find_legal(const Position& position, ActionSet& legal) const;

  /// In a game that is not over.
  bool is_legal(const Position& position, std::size_t action) const {
    const Effect& effect = effect_of(position, action);
    const std::uint64_t pieces = pieces_word(position);
    return (pieces & effect.looks_at) == effect.needs &&
           effect.by_shed[position.shed > 0 ? 1 : 0] &&
           (!game_.kills_compulsory() || effect.kills > 0 || !must_kill(game_, position));
  }

  /// The action is legal.
  void play(Position& position, std::size_t action) const {
    if (has_piles_ || position.shed > last_opening_shed_) {
      position = after(game_, position, actions_.moves()[action]);
      return;
    }
    const Effect& effect = effect_of(position, action);
    position.tigers = PointSet(position.tigers.bits() ^ effect.tigers.bits());
    position.goats = PointSet(position.goats.bits() ^ effect.goats.bits());
    position.shed -= effect.places;
    position.killed += effect.kills;
    position.to_move = opponent(position.to_move);
  }

  /// If so, the position does not end the game. If not, it still may not.
  bool plainly_goes_on(const Position& position) const {
    const std::uint32_t tigers = 0U - static_cast<std::uint32_t>(position.to_move == Side::tigers);
    // While they are placed, a goat can go next to a tiger as well as anywhere.
    const std::uint32_t beside_tigers =
        tigers | (0U - static_cast<std::uint32_t>(position.shed > 0));
    const PointSet pieces((position.tigers.bits() & beside_tigers) |
                          (position.goats.bits() & ~beside_tigers));
    return (beside_[pieces] & ~position.occupied().bits()) != 0 &&
           position.killed < game_.captures_to_win();
  }

  /// The tigers are its high half, and the goats its low one.
  static std::uint64_t pieces_word(const Position& position) {
    return (std::uint64_t{position.tigers.bits()} << 32U) | position.goats.bits();
  }

 private:
  /// Bits for each point, and so for a set of points all of theirs.
  class ByPoints {
   public:
    void add(Point point, std::uint64_t bits);

    std::uint64_t operator[](PointSet points) const {
      const std::uint32_t bits = points.bits();
      return by_byte_[0][bits % 256] | by_byte_[1][(bits >> 8U) % 256] |
             by_byte_[2][(bits >> 16U) % 256] | by_byte_[3][bits >> 24U];
    }

   private:
    std::array<std::array<std::uint64_t, 256>, 4> by_byte_{};
  };

  /// One word of an `ActionSet`.
  struct Word {
    std::uint64_t placements = 0;
    std::uint64_t steps = 0;
    std::uint64_t kills = 0;
    ByPoints leaving;
    ByPoints reaching;
    ByPoints jumping;
  };

  /// Of one action, for one side.
  struct Effect {
    std::uint64_t looks_at = 0;  ///< In `pieces_word`.
    std::uint64_t needs = 0;
    PointSet tigers;  ///< The points that change.
    PointSet goats;
    std::uint8_t places = 0;
    std::uint8_t kills = 0;
    /// Whether it can be played with none in the shed, and with some.
    std::array<bool, 2> by_shed{};
  };

  using Effects = std::array<Effect, 2>;  ///< By `Side`.

  static Effects effects_of(Move move);

  const Effect& effect_of(const Position& position, std::size_t action) const {
    return effects_[action][static_cast<std::size_t>(position.to_move)];
  }

  Game game_;
  Actions actions_;
  bool has_piles_;
  int last_opening_shed_;  ///< With more in the shed, the goats may move twice in a row.
  ByPoints beside_;        ///< The points that are a step away.
  std::vector<Word> words_;
  std::vector<Effects> effects_;
};

}  // namespace bagh
