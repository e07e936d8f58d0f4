// `bagh`, with every command.

#include <cstdint>

#include "cli/commands.hpp"
#include "cli/program.hpp"

// As it loads, Highway 1.0's shared library calls this to time the clock, which takes a fifth of a
// whole `query`. Only its own benchmarks use the answer, so this one takes its place.
namespace hwy::platform {
// NOLINTNEXTLINE(readability-identifier-naming, misc-use-internal-linkage)
std::uint64_t TimerResolution() {
  return 1;
}
}  // namespace hwy::platform

int main(int argc, char** argv) {
  return bagh::run_program({argv, static_cast<std::size_t>(argc)}, bagh::all_commands);
}
