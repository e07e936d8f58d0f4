// All that the engine knows of the database: something that gives a position's exact value.
#pragma once

#include <vector>

#include "engine/rules/game.hpp"
#include "engine/rules/types.hpp"
#include "engine/rules/value.hpp"

namespace bagh {

class Oracle {
 public:
  virtual ~Oracle() = default;

  virtual const Game& game() const = 0;

  /// The value of any valid position of the game, finished ones and the opening included. Safe to
  /// call from several threads. Throws NotSolvedError, DamageError or NotArrived rather than guess.
  virtual Value value(const Position& position) const = 0;

  /// Once the shed is empty, a move can keep the forced kills and get no nearer to them. So for a
  /// tigers' turn in a draw that owes them a kill, this is how many moves they need, against any
  /// defence and giving up none of those kills, until they kill or a goat steps off a pile. Such a
  /// step, if it is the goats' only way to give no more, counts as one. It is 0 for any other
  /// position, and where forced kills are not known.
  virtual int countdown(const Position& /*position*/) const { return 0; }
};

struct RatedMove {
  Move move;
  Position position;  ///< After the move.
  Value value;        ///< Counts the move itself.
};

/// Every legal move, best first for the side to move; ties keep the order of `legal_moves`.
/// Either every drawing move has its forced kills or none has, even half way through an upgrade.
std::vector<RatedMove> rate_moves(const Oracle& oracle, const Position& position);

/// Whether a position with that value is a draw in which the tigers can still force a kill.
constexpr bool owes_kill(const Position& position, Value value) {
  return value.forced_kills > position.killed;
}

/// Of moves from the position, at least one, those of the best value, in the order that they had.
/// Where the tigers have a countdown, only those of them that make it least.
std::vector<RatedMove> best_of(const Oracle& oracle, const Position& position,
                               std::vector<RatedMove> moves);

inline constexpr int drawn_line_plies = 20;

/// The best moves to the end of the game. Where it costs nothing in a draw, the goats offer no kill
/// and the tigers take any. A draw ends by repetition, or after `drawn_line_plies`.
std::vector<Move> best_line(const Oracle& oracle, Position position);

}  // namespace bagh
