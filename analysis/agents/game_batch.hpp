// Many games of one kind, each of which takes a move at every step.
//
// They end as a `LiveGame` does, and a test holds them to that. But they keep only what the rule of
// repetition needs, in a word for each position.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "analysis/agents/quick_moves.hpp"
#include "engine/rules/repetition.hpp"
#include "engine/rules/value.hpp"
#include "io/errors.hpp"

namespace bagh {

/// Says which item of a batch was refused.
InputError in_batch(std::size_t index, const Error& cause);

class GameBatch {
 public:
  /// The starts are valid positions.
  GameBatch(const Game& game, std::vector<Position> starts, Repetition repetition);

  const Game& game() const { return moves_.game(); }
  const Actions& actions() const { return moves_.actions(); }
  std::size_t size() const { return starts_.size(); }
  std::span<const Position> positions() const { return positions_; }
  /// Nothing for a game that goes on.
  std::span<const std::optional<Winner>> winners() const { return winners_; }

  /// None is banned, and a game that is over has none.
  ActionSet allowed(std::size_t i) const;

  /// Takes one action for each game, and ignores those of games that are over. Throws InputError,
  /// with the reason, if any other is not allowed; then no game has changed.
  void step(std::span<const std::int64_t> actions);

  /// Back to its start.
  void reset(std::size_t i);

 private:
  /// Since the last move that cannot be taken back, and before now. In that time the sides take
  /// turns, and the shed and the piles stay the same.
  struct Past {
    std::vector<std::uint64_t> pieces;
    /// A bit for each by its hash, set once one has stood, and once two have. So few are searched.
    std::uint64_t once = 0;
    std::uint64_t twice = 0;

    void add(std::uint64_t word);
    void clear();
    bool has_stood_twice(std::uint64_t word) const;
  };

  bool is_allowed(std::size_t i, std::size_t action) const;
  [[noreturn]] void refuse(std::size_t i, std::int64_t action) const;
  void play(std::size_t i, std::size_t action);
  void ban_returns(std::size_t i, ActionSet& allowed) const;
  /// Of a game that has had none so far.
  std::optional<Winner> winner_now(std::size_t i) const;

  QuickMoves moves_;
  Repetition repetition_;
  std::vector<Position> starts_;
  std::vector<Position> positions_;
  std::vector<std::optional<Winner>> winners_;
  std::vector<Past> pasts_;
};

}  // namespace bagh
