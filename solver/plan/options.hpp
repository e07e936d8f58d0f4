// How to solve, and what that takes.
#pragma once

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

}  // namespace bagh
