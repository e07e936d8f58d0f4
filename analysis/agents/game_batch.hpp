// Many games of one kind, each of which takes a move at every step.
//
// They end as a `LiveGame` does, and a test holds them to that. But they keep only what the rule of
// repetition needs, in a word for each position.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "analysis/agents/legal_actions.hpp"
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

  const Game& game() const { return game_; }
  const Actions& actions() const { return actions_; }
  std::size_t size() const { return starts_.size(); }
  std::span<const Position> positions() const { return positions_; }
  /// Nothing for a game that goes on.
  std::span<const std::optional<Winner>> winners() const { return winners_; }

  /// As `LegalActions` has them. None is banned, and a game that is over has none.
  std::span<const std::uint64_t> allowed(std::size_t i) const {
    return std::span(allowed_).subspan(i * legal_.words(), legal_.words());
  }

  /// Takes one action for each game, and ignores those of games that are over. Throws InputError,
  /// with the reason, if any other is not allowed; then no game has changed.
  void step(std::span<const std::int64_t> actions);

  /// Back to its start.
  void reset(std::size_t i);

 private:
  [[noreturn]] void refuse(std::size_t i, std::int64_t action) const;
  /// Finds the game's moves, or its result.
  void arrive(std::size_t i);
  void ban_returns(std::size_t i, std::span<std::uint64_t> allowed) const;

  Game game_;
  Repetition repetition_;
  Actions actions_;
  LegalActions legal_;
  std::vector<Position> starts_;
  std::vector<Position> positions_;
  std::vector<std::optional<Winner>> winners_;
  std::vector<std::uint64_t> allowed_;
  /// The boards since the last move that cannot be taken back, and before the one that stands now.
  /// In those the sides take turns, and the shed and the piles are the same.
  std::vector<std::vector<std::uint64_t>> earlier_;
};

}  // namespace bagh
