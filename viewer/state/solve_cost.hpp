// What it would take to solve a game on this computer, as the chooser of games tells it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "analysis/words/message.hpp"
#include "solver/plan/duration.hpp"
#include "solver/plan/options.hpp"

namespace bagh::viewer {

struct SolveCost {
  bool is_solved = false;
  Needs needs;
  Needs available;
  double seconds = 0;
  /// The titles of the other built-in games that the same database serves.
  std::vector<Message> shared_with;
};

/// `place` is the databases' folder, or a pack. Too slow for the window's thread.
SolveCost solve_cost(const Game& game, const std::filesystem::path& place, MachineSpeed speed);

/// "about 2 minutes".
Message words_for_estimate(double seconds);

/// "Solved", "Solves in about 2 minutes".
Message in_brief(const SolveCost& cost);
/// A few sentences.
Message in_full(const SolveCost& cost);

}  // namespace bagh::viewer
