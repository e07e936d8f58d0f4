// What this machine can spare for a solve.
#pragma once

#include <filesystem>

#include "io/system/resources.hpp"

namespace bagh {

/// Free space for a folder, which need not exist yet.
double available_disk(const std::filesystem::path& folder);

/// One for each core that the process may use, but no more than its quota.
int available_threads(const SystemReports& system = system_reports());

}  // namespace bagh
