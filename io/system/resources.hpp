// The memory, cores and files that this process may have, inside whatever container it runs in.
#pragma once

#include <cstddef>
#include <memory>

#include "io/system/linux_parts.hpp"

namespace bagh {

/// The least of the system's available memory, the room in each enclosing control group, and the
/// process's own limits. With no reports, three quarters of the machine's memory count as
/// available.
double available_memory(const SystemReports& system = system_reports());

/// What the process's own limits leave. Infinite if it has none.
double available_address_space(const SystemReports& system = system_reports());

/// How many cores' time its control groups allow it. Infinite if they have no quota.
double allowed_cores(const SystemReports& system = system_reports());

std::size_t most_open_files();

struct UnmapPages {
  std::size_t bytes;
  void operator()(void* pages) const;
};
using Pages = std::unique_ptr<void, UnmapPages>;

/// Memory straight from the system, on huge pages where it has them. Throws std::bad_alloc.
Pages map_pages(std::size_t bytes);

}  // namespace bagh
