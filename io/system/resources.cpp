#include "io/system/resources.hpp"

#include <algorithm>
#include <fstream>
#include <limits>
#include <new>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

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

std::optional<double> reported_bytes(const SystemReports& system, const char* file,
                                     std::string_view name) {
  const std::optional<double> kibibytes = system ? number_in(*system / file, name) : std::nullopt;
  return kibibytes ? std::optional(*kibibytes * 1024) : std::nullopt;
}

struct Group {
  std::filesystem::path folder;
  bool is_version_2;
};

/// The process's control group for a controller, and each group that encloses it.
std::vector<Group> enclosing_groups(const SystemReports& system, const std::string& controller) {
  std::vector<Group> groups;
  if (!system) {
    return groups;
  }
  std::ifstream list(*system / "proc/self/cgroup");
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
        {*system / "sys/fs/cgroup" / (controllers.empty() ? "" : controller), controllers.empty()});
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

double available_address_space(const SystemReports& system) {
  double room = unlimited;
  for (const auto& [resource, usage] :
       {std::pair(RLIMIT_AS, "VmSize:"), {RLIMIT_DATA, "VmData:"}}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
      const double used = reported_bytes(system, "proc/self/status", usage).value_or(0);
      room = std::min(room, static_cast<double>(limit.rlim_cur) - used);
    }
  }
  return room;
}

double available_memory(const SystemReports& system) {
  const double installed =
      static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  double room = reported_bytes(system, "proc/meminfo", "MemAvailable:").value_or(0.75 * installed);
  for (const Group& group : enclosing_groups(system, "memory")) {
    room = std::min(room, memory_left_in(group));
  }
  return std::max(std::min(room, available_address_space(system)), 0.0);
}

double allowed_cores(const SystemReports& system) {
  double cores = unlimited;
  for (const Group& group : enclosing_groups(system, "cpu")) {
    cores = std::min(cores, cores_allowed_in(group));
  }
  return cores;
}

std::size_t most_open_files() {
  return static_cast<std::size_t>(sysconf(_SC_OPEN_MAX));
}

void UnmapPages::operator()(void* pages) const {
  munmap(pages, bytes);
}

Pages map_pages(std::size_t bytes) {
  void* const pages =
      mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) {
    throw std::bad_alloc();
  }
  advise_huge_pages({static_cast<std::byte*>(pages), bytes});
  return {pages, UnmapPages{bytes}};
}

}  // namespace bagh
