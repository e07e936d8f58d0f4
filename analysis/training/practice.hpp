// Practice against perfect play: hold a draw, or convert a win. It ends at the first move that
// gives the result away, and counts the goats that are given up on the way.
#pragma once

#include <cstdint>
#include <optional>

#include "analysis/training/drills.hpp"
#include "engine/play/live_game.hpp"

namespace bagh {

/// A draw is held once it has lasted this long with the shed empty, and got no worse. The danger is
/// mostly in the placing, and sliding can go on for ever.
inline constexpr int sliding_plies_to_hold = 20;

/// Who has something to practise: the side that wins, and in a draw the side to move.
Side side_to_practise(const Oracle& oracle, const Position& position);

class Practice {
 public:
  enum class State : std::uint8_t { going, succeeded, failed };

  /// With `plies`, it is enough to keep the result for that long. The oracle must outlive the
  /// practice. Throws InputError if the game is over, or lost for that side.
  Practice(const Oracle& oracle, const Position& start, Side side,
           std::optional<int> plies = std::nullopt);
  Practice(const Oracle& oracle, const Drill& drill);

  /// In place of the oracle so far, as when a database is opened again.
  void use(const Oracle& oracle) { oracle_ = &oracle; }

  const LiveGame& live() const { return live_; }
  Side side() const { return side_; }
  Goal goal() const { return goal_; }
  State state() const { return state_; }
  /// What the game is worth where it stands.
  Value value() const { return value_; }
  /// The goats that the person has given up so far.
  int conceded() const;
  bool is_computers_turn() const { return state_ == State::going && live_.to_move() != side_; }

  /// Either side's legal move, while it is going. Nothing changes if the oracle throws.
  void play(Move move);
  /// After a failure, back to before the move that failed.
  void take_back();
  /// After a failure that has not ended the game, the best move now.
  std::optional<Move> refutation() const { return refutation_; }
  /// If the last move was the person's mistake, its position as a drill; unless it lay in a
  /// repetition, which no position shows.
  std::optional<Drill> drill_of_mistake(WallTime now) const;

  /// "Hold the draw", "Draw held", "C3 loses".
  Message heading() const;
  /// A sentence or two on what is left to do, or on how it ended.
  Message detail() const;

 private:
  void stand_at(LiveGame live);
  /// Until the result has been kept for long enough; nothing if the game must be won.
  std::optional<int> plies_left() const;
  Message task() const;
  /// "C3 costs a goat.", if the person's last move did.
  Message latest_cost() const;

  const Oracle* oracle_;
  LiveGame live_;
  Side side_;
  std::optional<int> plies_;
  Goal goal_ = Goal::draw;
  State state_ = State::going;
  Value value_;
  std::optional<Move> refutation_;
  /// For each move, the goats that the person gave up by it.
  std::vector<int> costs_;
  Message cause_;  ///< Of the person's last move, if it was a mistake and a tactic shows it.
};

}  // namespace bagh
