// Solves a game into its database, or resumes, mends or upgrades what is there.
#pragma once

#include <filesystem>

#include "engine/rules/game.hpp"
#include "solver/options.hpp"
#include "solver/plan/plan.hpp"

namespace bagh {

struct SolveReport {
  std::size_t slices_solved = 0;
  PhaseTimes times{};
  bool mended = false;  ///< Nothing had to be solved, but the database was not in order.
};

/// The process may be killed at any moment: the slices that were finished stay so.
/// Throws MachineError if memory or disk is short, or if another solve is running.
SolveReport solve(const Game& game, const std::filesystem::path& root, const SolveOptions& options,
                  SolveObserver& observer);

/// Solves the game if it is not solved and takes under a second. Whether it is solved now.
bool solve_if_quick(const Game& game, const std::filesystem::path& root);

}  // namespace bagh
