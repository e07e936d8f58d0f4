#include "viewer/state/file_lock.hpp"

#include <cerrno>

#include <xxhash.h>

#include "io/errors.hpp"
#include "io/system/linux_parts.hpp"

namespace bagh::viewer {
namespace {

/// Every name has its number in the folder's lock file.
std::optional<Descriptor> lock_name(const std::filesystem::path& folder, std::string_view name,
                                    bool waits) {
  std::error_code error;
  create_directories(folder, error);
  Descriptor lock =
      lock_numbered(folder / ".lock", XXH32(name.data(), name.size(), 0) >> 2U, waits);
  // On a file system with no locks, it is better to save than to refuse.
  if (lock || errno == ENOLCK || errno == EINVAL || errno == ENOSYS || errno == EOPNOTSUPP) {
    return lock;
  }
  if (errno == EWOULDBLOCK) {
    return std::nullopt;
  }
  throw MachineError({"cannot-keep-files", "cannot write in {folder}: {reason}"}, folder,
                     error ? error : last_system_error());
}

}  // namespace

Descriptor wait_for_lock(const std::filesystem::path& folder, std::string_view name) {
  return lock_name(folder, name, true).value_or(Descriptor());
}

std::optional<Descriptor> lock_if_free(const std::filesystem::path& folder, std::string_view name) {
  return lock_name(folder, name, false);
}

}  // namespace bagh::viewer
