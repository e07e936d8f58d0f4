// A solve from nothing, in a process of its own so that its peak memory is its own.
#pragma once

#include <array>
#include <filesystem>

#include "engine/rules/game.hpp"
#include "solver/solve.hpp"

namespace bagh {

inline constexpr std::array modelled_cores{8, 32, 64};

struct TimedSolve {
  double seconds = 0;  ///< Until all is stored and synced.
  PhaseTimes phases{};
  double memory = 0;  ///< In bytes, as is `disk`.
  double disk = 0;
  double positions = 0;

  // These mean something only for a solve on one thread.
  double outside_loops = 0;  ///< Seconds, as is the next.
  double behind_loops = 0;   ///< The work of the one thread that finishes the tables.
  /// The time that the loops' work and waits allow on each of `modelled_cores`.
  std::array<double, modelled_cores.size()> modelled_seconds{};

  double phase(Phase which) const { return phases.at(static_cast<std::size_t>(which)); }
};

/// Empties `root` first. Throws if the solve fails, or if the rules have a known digest and it is
/// another. It forks, so the caller must not have started TBB's threads.
TimedSolve timed_solve(const Game& game, const std::filesystem::path& root,
                       const SolveOptions& options = {});

}  // namespace bagh
