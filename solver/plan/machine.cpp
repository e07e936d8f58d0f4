#include "solver/plan/machine.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>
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

struct Group {
  std::filesystem::path folder;
  bool is_version_2;
};

/// The process's control group for a controller, and each group that encloses it.
std::vector<Group> enclosing_groups(const std::filesystem::path& system,
                                    const std::string& controller) {
  std::vector<Group> groups;
  std::ifstream list(system / "proc/self/cgroup");
  // Each line is NUMBER:CONTROLLERS:PATH, and version 2 names no controllers.
  for (std::string number, controllers, path; std::getline(list, number, ':') &&
                                              std::getline(list, controllers, ':') &&
                                              std::getline(list, path);) {
    if (!controllers.empty() &&
        fmt::format(",{},", controllers).find(fmt::format(",{},", controller)) ==
            std::string::npos) {
      continue;
    }
    groups.push_back(
        {system / "sys/fs/cgroup" / (controllers.empty() ? "" : controller), controllers.empty()});
    for (const std::filesystem::path& part : std::filesystem::path(path).relative_path()) {
      groups.push_back({groups.back().folder / part, controllers.empty()});
    }
  }
  return groups;
}

double memory_left_in(const Group& group) {
  const auto number = [&](const char* file, std::string_view name = "") {
    return number_in(group.folder / file, name);
  };
  // Cached files count as used, but give way.
  double cached = 0;
  for (const std::string list : {"active_file", "inactive_file"}) {
    cached += number("memory.stat", group.is_version_2 ? list : "total_" + list).value_or(0);
  }
  const double used =
      number(group.is_version_2 ? "memory.current" : "memory.usage_in_bytes").value_or(0);
  // Past memory.high a group is not killed, but it all but stops.
  double limit = unlimited;
  for (const char* file : {"memory.max", "memory.high", "memory.limit_in_bytes"}) {
    limit = std::min(limit, number(file).value_or(unlimited));
  }
  return limit - std::max(used - cached, 0.0);
}

/// So much processor time in each period.
double cores_allowed_in(const Group& group) {
  double quota = 0;
  double period = 0;
  if (group.is_version_2) {
    std::ifstream(group.folder / "cpu.max") >> quota >> period;
  } else {
    quota = number_in(group.folder / "cpu.cfs_quota_us").value_or(0);
    period = number_in(group.folder / "cpu.cfs_period_us").value_or(0);
  }
  return quota > 0 && period > 0 ? quota / period : unlimited;
}

}  // namespace

double available_address_space(const std::filesystem::path& system) {
  double room = unlimited;
  for (const auto& [resource, usage] :
       {std::pair(RLIMIT_AS, "VmSize:"), {RLIMIT_DATA, "VmData:"}}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
      const double used = number_in(system / "proc/self/status", usage).value_or(0) * 1024;
      room = std::min(room, static_cast<double>(limit.rlim_cur) - used);
    }
  }
  return room;
}

double available_memory(const std::filesystem::path& system) {
  double room = number_in(system / "proc/meminfo", "MemAvailable:").value_or(unlimited) * 1024;
  for (const Group& group : enclosing_groups(system, "memory")) {
    room = std::min(room, memory_left_in(group));
  }
  return std::max(std::min(room, available_address_space(system)), 0.0);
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

int available_threads(const std::filesystem::path& system) {
  double cores = tbb::info::default_concurrency();
  for (const Group& group : enclosing_groups(system, "cpu")) {
    cores = std::min(cores, cores_allowed_in(group));
  }
  return static_cast<int>(std::ceil(cores));
}

}  // namespace bagh
