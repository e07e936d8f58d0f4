// A computer player: something that chooses a move in a game in progress.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "engine/play/level.hpp"
#include "engine/play/live_game.hpp"
#include "engine/players/stop_flag.hpp"
#include "engine/rules/oracle.hpp"

namespace bagh {

class Player {
 public:
  virtual ~Player() = default;

  /// A legal move. It depends only on the seed and the game so far, unless a stop is requested:
  /// then the best move found so far comes within milliseconds. Safe to call from any thread.
  /// Throws InputError if the game is over, and whatever the oracle throws.
  virtual Move choose(const LiveGame& live, const StopFlag& stop) const = 0;
};

struct PlayerOptions {
  std::uint64_t seed = 0;
  /// Only `perfect` consults it. It must outlive the player.
  const Oracle* oracle = nullptr;
  /// The positions to look at for one move, in place of the level's own number.
  std::optional<std::int64_t> effort;
  /// The plies to look ahead, if that is fewer than the level's own. `perfect` ignores it.
  std::optional<int> depth;
};

/// The most positions that the level looks at for one move.
std::int64_t effort_of(Level level);

/// Throws NotSolvedError for `perfect` with no oracle.
std::unique_ptr<Player> make_player(Level level, const PlayerOptions& options);

/// For a game that nobody asked to repeat.
std::uint64_t fresh_seed();

}  // namespace bagh
