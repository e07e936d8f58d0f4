#include "viewer/state/file_lock.hpp"

#include <cerrno>
#include <functional>

#include <fcntl.h>
#include <xxhash.h>

#include "io/errors.hpp"

namespace bagh::viewer {
namespace {

constexpr ErrorCode cannot_write_in{"cannot-keep-files", "cannot write in {folder}: {reason}"};

/// False if another holds it.
bool lock_byte(const Descriptor& file, const std::filesystem::path& folder, off_t place,
               int command) {
  struct flock range{};
  range.l_type = F_WRLCK;
  range.l_start = place;
  range.l_len = 1;
  while (fcntl(file.get(), command, &range) != 0) {
    if (errno == EAGAIN || errno == EACCES) {
      return false;
    }
    // On a file system with no locks, it is better to save than to refuse.
    if (errno == ENOLCK || errno == EINVAL || errno == ENOSYS || errno == EOPNOTSUPP) {
      break;
    }
    if (errno != EINTR) {
      throw MachineError(cannot_write_in, folder, last_system_error());
    }
  }
  return true;
}

/// Every name has its place in the folder's empty lock file, so locks leave no litter.
std::optional<Descriptor> lock_name(const std::filesystem::path& folder, std::string_view name,
                                    int command) {
  std::error_code error;
  create_directories(folder, error);
  Descriptor file(open((folder / ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (!file) {
    throw MachineError(cannot_write_in, folder, error ? error : last_system_error());
  }
  // The first byte is the same for every build. The second keeps out a window of version 0.1.0.
  const auto ours = static_cast<off_t>(XXH32(name.data(), name.size(), 0) >> 2U);
  const auto older = static_cast<off_t>(std::hash<std::string_view>()(name) >> 2U);
  if (!lock_byte(file, folder, ours, command) || !lock_byte(file, folder, older, command)) {
    return std::nullopt;
  }
  return file;
}

}  // namespace

Descriptor wait_for_lock(const std::filesystem::path& folder, std::string_view name) {
  return lock_name(folder, name, F_OFD_SETLKW).value_or(Descriptor());
}

std::optional<Descriptor> lock_if_free(const std::filesystem::path& folder, std::string_view name) {
  return lock_name(folder, name, F_OFD_SETLK);
}

}  // namespace bagh::viewer
