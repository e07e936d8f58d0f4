// What this machine can spare, inside whatever container the program runs in.
#pragma once

#include <filesystem>

namespace bagh {

/// The least of the system's available memory, the room in each enclosing control group, and the
/// process's own limits. `system` is where /proc and /sys are.
double available_memory(const std::filesystem::path& system = "/");

/// Free space for a folder, which need not exist yet.
double available_disk(const std::filesystem::path& folder);

int available_threads();

}  // namespace bagh
