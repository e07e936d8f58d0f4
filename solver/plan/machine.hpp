// What this machine can spare, inside whatever container the program runs in.
#pragma once

#include <filesystem>

namespace bagh {

/// The least of the system's available memory, the room in each enclosing control group, and the
/// process's own limits. `system` is where /proc and /sys are.
double available_memory(const std::filesystem::path& system = "/");

/// Free space for a folder, which need not exist yet.
double available_disk(const std::filesystem::path& folder);

/// One for each core that the process may use, but no more than its control groups' quotas.
int available_threads(const std::filesystem::path& system = "/");

/// What the process's own limits leave. Infinite if it has none.
double available_address_space(const std::filesystem::path& system = "/");

}  // namespace bagh
