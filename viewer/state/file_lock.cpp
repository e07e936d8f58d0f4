#include "viewer/state/file_lock.hpp"

#include <cerrno>
#include <cstring>

#include <fcntl.h>

#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh::viewer {
namespace {

/// Every name has one byte of the folder's empty lock file, so locks leave no litter.
std::optional<Descriptor> lock_name(const std::filesystem::path& folder, std::string_view name,
                                    int command) {
  std::error_code error;
  create_directories(folder, error);
  Descriptor file(open((folder / ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (!file) {
    throw MachineError("cannot write in " + printable(folder.string()) + ": " +
                       (error ? error.message() : std::strerror(errno)));
  }
  struct flock range{};
  range.l_type = F_WRLCK;
  range.l_start = static_cast<off_t>(std::hash<std::string_view>()(name) >> 2U);
  range.l_len = 1;
  // On a file system with no locks, it is better to save than to refuse.
  if (fcntl(file.get(), command, &range) != 0 && (errno == EAGAIN || errno == EACCES)) {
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
