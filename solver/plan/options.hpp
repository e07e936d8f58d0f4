// How to solve, and what a solve tells whoever is watching.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "db/kernel/fold.hpp"

namespace bagh {

struct SolveOptions {
  std::optional<int> threads;
  std::optional<double> memory;  ///< In bytes. What the machine has available is a limit too.
  bool outcomes_only = false;
  Kernel kernel = Kernel::vector;
  /// A slice is written as several tables at once: one for each thread, unless this says otherwise,
  /// and no more than it has so many values for.
  std::optional<int> most_tables;
  double values_a_table = 16e6;
};

/// In bytes.
struct Needs {
  double memory = 0;
  double disk = 0;
};

enum class Phase : std::uint8_t {
  sliding,
  tigers_step,
  goats_step,
  counting,
  coding,
  writing,
  reading_back
};

/// Seconds in each phase, summed over the threads.
using PhaseTimes = std::array<double, static_cast<std::size_t>(Phase::reading_back) + 1>;

/// One loop over the classes, in seconds. No number of threads ends it before its longest class is
/// solved, or its longest table written.
struct LoopTime {
  double work = 0;
  double longest_class = 0;
  double longest_table = 0;
};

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

}  // namespace bagh
