// Solves a game into its database, or resumes, mends or upgrades what is there.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "engine/rules/game.hpp"
#include "io/errors.hpp"
#include "solver/plan/plan.hpp"
#include "solver/slices/timings.hpp"

namespace bagh {

inline constexpr ErrorCode short_of_memory{
    "short-of-memory",
    "solving {game} needs {memory:bytes} of memory and {disk:bytes} of disk, but only "
    "{available:bytes} of memory is available"};
inline constexpr ErrorCode over_memory_limit{
    "over-memory-limit",
    "solving {game} needs {memory:bytes} of memory and {disk:bytes} of disk, but only "
    "{limit:bytes} of memory is allowed"};
/// With the fact `outcomes_disk` if outcomes only would fit.
inline constexpr ErrorCode short_of_disk{
    "short-of-disk",
    "solving {game} needs {memory:bytes} of memory and {disk:bytes} of disk, but only {free:bytes} "
    "is free in {root}"};

/// Calls come from any thread, but one at a time.
class SolveObserver {
 public:
  virtual ~SolveObserver() = default;

  /// The tables that were there already are being checked.
  virtual void checking(double /*fraction*/) {}
  /// Some of what the database once held is lost, and is put right.
  virtual void mending(std::size_t /*lost_slices*/) {}
  /// What an older Bagh solved is about to be solved again in place, with forced kills.
  virtual void upgrading() {}
  virtual void starting(const Needs& /*needs*/, int /*threads*/, std::size_t /*slices_left*/,
                        std::size_t /*slices*/) {}
  /// `fraction` is of the expected time, and `positions` counts the entries solved so far.
  virtual void solving(double /*fraction*/, double /*positions*/) {}
};

struct SolveReport {
  std::size_t slices_solved = 0;
  PhaseTimes times{};
  std::vector<LoopTime> loops;
  bool mended = false;  ///< Nothing had to be solved, but the database was not in order.
  /// Why a complete database of an older format was left as it is, without forced kills.
  std::optional<Error> not_upgraded;
};

/// The process may be killed at any moment: the slices that were finished stay so.
/// Throws MachineError if memory or disk is short, or if another solve is running.
SolveReport solve(const Game& game, const std::filesystem::path& root, const SolveOptions& options,
                  SolveObserver& observer);

/// Solves the game if it is not solved and `is_quick_to_solve`, or waits for whoever is doing so.
/// Whether it is solved now.
bool solve_if_quick(const Game& game, const std::filesystem::path& root);

}  // namespace bagh
