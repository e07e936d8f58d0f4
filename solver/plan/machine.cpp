#include "solver/plan/machine.hpp"

#include <algorithm>
#include <cmath>

#include <tbb/info.h>

namespace bagh {

double available_disk(const std::filesystem::path& folder) {
  for (std::filesystem::path place = absolute(folder); place.has_relative_path();
       place = place.parent_path()) {
    std::error_code absent;
    if (const std::filesystem::space_info found = space(place, absent); !absent) {
      return static_cast<double>(found.available);
    }
  }
  return static_cast<double>(std::filesystem::space("/").available);
}

int available_threads(const SystemReports& system) {
  return static_cast<int>(
      std::ceil(std::min<double>(tbb::info::default_concurrency(), allowed_cores(system))));
}

}  // namespace bagh
