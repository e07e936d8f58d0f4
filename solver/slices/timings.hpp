// Where a solve's time goes.
#pragma once

#include <array>
#include <cstdint>

namespace bagh {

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

}  // namespace bagh
