#include "io/folders.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "io/errors.hpp"
#include "io/system/linux_parts.hpp"

namespace bagh {
namespace {

std::optional<std::filesystem::path> absolute_path_in(const char* variable) {
  const char* const value = std::getenv(variable);
  return value != nullptr && *value == '/' ? std::optional<std::filesystem::path>(value)
                                           : std::nullopt;
}

std::vector<std::filesystem::path> list_folder(const std::filesystem::path& folder,
                                               std::error_code& error) {
  std::vector<std::filesystem::path> entries;
  for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
       entry.increment(error)) {
    entries.push_back(entry->path());
  }
  std::ranges::sort(entries);
  return entries;
}

}  // namespace

std::optional<std::filesystem::path> user_folder(UserFiles kind) {
  constexpr std::array<std::pair<const char*, const char*>, 3> places{
      {{"XDG_DATA_HOME", ".local/share"},
       {"XDG_CONFIG_HOME", ".config"},
       {"XDG_STATE_HOME", ".local/state"}}};
  const auto [variable, below_home] = places.at(static_cast<std::size_t>(kind));
  if (const std::optional<std::filesystem::path> chosen = absolute_path_in(variable)) {
    return *chosen / "bagh";
  }
  const char* const home = std::getenv("HOME");
  if (home == nullptr || *home == '\0') {
    return std::nullopt;
  }
  return std::filesystem::path(home) / below_home / "bagh";
}

std::filesystem::path beside_this_program(std::string_view name) {
  return this_program().replace_filename(name);
}

std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder) {
  std::error_code error;
  std::vector<std::filesystem::path> entries = list_folder(folder, error);
  if (error && !is_absence(error)) {
    throw MachineError({"cannot-list", "cannot list {folder}: {reason}"}, folder, error);
  }
  return entries;
}

std::uint64_t bytes_in(const std::filesystem::path& folder) {
  // A running solve may take a file away between the listing and the look.
  std::error_code gone;
  std::uint64_t bytes = 0;
  for (const std::filesystem::path& entry : list_folder(folder, gone)) {
    if (is_directory(symlink_status(entry, gone))) {
      bytes += bytes_in(entry);
    } else if (const std::uint64_t size = file_size(entry, gone); !gone) {
      bytes += size;
    }
  }
  return bytes;
}

bool is_there(const std::filesystem::path& path) {
  std::error_code error;
  const bool found = exists(symlink_status(path, error));
  if (error && !is_absence(error)) {
    throw MachineError({"cannot-look", "cannot look at {path}: {reason}"}, path, error);
  }
  return found;
}

bool is_absence(std::error_code error) {
  return error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory;
}

}  // namespace bagh
