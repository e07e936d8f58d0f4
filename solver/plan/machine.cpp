#include "solver/plan/machine.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <limits>
#include <optional>
#include <string>

#include <sys/resource.h>
#include <tbb/info.h>

namespace bagh {
namespace {

constexpr double unlimited = std::numeric_limits<double>::infinity();

/// The number after the word `name`, or with no name the number that starts the file.
std::optional<double> number_in(const std::filesystem::path& file, std::string_view name = "") {
  std::ifstream text(file);
  for (std::string word; word != name && text >> word;) {
  }
  double number = 0;
  return text >> number ? std::optional(number) : std::nullopt;
}

struct GroupFiles {
  const char* mount;
  const char* limit;
  const char* usage;
  const char* stat_prefix;
};

double room_in_group(const std::filesystem::path& group, const GroupFiles& files) {
  // Cached files count as used, but give way.
  double cached = 0;
  for (const std::string list : {"active_file", "inactive_file"}) {
    cached += number_in(group / "memory.stat", files.stat_prefix + list).value_or(0);
  }
  const double used = number_in(group / files.usage).value_or(0) - cached;
  return number_in(group / files.limit).value_or(unlimited) - std::max(used, 0.0);
}

double room_in_groups(const std::filesystem::path& system) {
  constexpr GroupFiles version_1{"sys/fs/cgroup/memory", "memory.limit_in_bytes",
                                 "memory.usage_in_bytes", "total_"};
  constexpr GroupFiles version_2{"sys/fs/cgroup", "memory.max", "memory.current", ""};
  double room = unlimited;
  std::ifstream groups(system / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const bool is_version_2 = line.starts_with("0::");
    if (!is_version_2 && line.find(":memory:") == std::string::npos) {
      continue;
    }
    const GroupFiles& files = is_version_2 ? version_2 : version_1;
    std::filesystem::path group = system / files.mount;
    room = std::min(room, room_in_group(group, files));
    const std::filesystem::path path = line.substr(line.find(':', line.find(':') + 1) + 1);
    for (const std::filesystem::path& part : path.relative_path()) {
      group /= part;
      room = std::min(room, room_in_group(group, files));
    }
  }
  return room;
}

}  // namespace

double available_memory(const std::filesystem::path& system) {
  double room = number_in(system / "proc/meminfo", "MemAvailable:").value_or(unlimited) * 1024;
  for (const auto& [resource, usage] :
       {std::pair(RLIMIT_AS, "VmSize:"), {RLIMIT_DATA, "VmData:"}}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
      const double used = number_in(system / "proc/self/status", usage).value_or(0) * 1024;
      room = std::min(room, static_cast<double>(limit.rlim_cur) - used);
    }
  }
  return std::max(std::min(room, room_in_groups(system)), 0.0);
}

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

int available_threads() {
  return tbb::info::default_concurrency();
}

}  // namespace bagh
