// What it would take to solve a game on this computer, as the chooser of games tells it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "solver/plan/duration.hpp"
#include "solver/plan/options.hpp"

namespace bagh::viewer {

struct SolveCost {
  bool is_solved = false;
  Needs needs;
  Needs available;
  double seconds = 0;
  /// The titles of the other built-in games that the same database serves.
  std::vector<std::string> shared_with;
};

/// `place` is the databases' folder, or a pack. Too slow for the window's thread.
SolveCost solve_cost(const Game& game, const std::filesystem::path& place, MachineSpeed speed);

/// "Solved", "Solves in about 2 minutes".
std::string in_brief(const SolveCost& cost);
/// A few sentences.
std::string in_full(const SolveCost& cost);

}  // namespace bagh::viewer
