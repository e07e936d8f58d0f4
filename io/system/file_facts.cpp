#include "io/system/file_facts.hpp"

#include <cerrno>
#include <string>

#include <sys/stat.h>
#include <unistd.h>

namespace bagh {
namespace {

FileFacts as_facts(const struct stat& status) {
#ifdef __APPLE__
  const timespec changed = status.st_ctimespec;
#else
  const timespec changed = status.st_ctim;
#endif
  return {.is_regular = S_ISREG(status.st_mode),
          .size = static_cast<std::uint64_t>(status.st_size),
          .number = status.st_ino,
          .changed = changed.tv_sec * std::int64_t{1'000'000'000} + changed.tv_nsec,
          .mode = status.st_mode & 07777U,
          .owner = status.st_uid,
          .group = status.st_gid};
}

}  // namespace

std::optional<FileFacts> facts_of_file(const Descriptor& file) {
  struct stat status{};
  return fstat(file.get(), &status) == 0 ? std::optional(as_facts(status)) : std::nullopt;
}

std::optional<FileFacts> facts_of_file(const std::filesystem::path& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 ? std::optional(as_facts(status)) : std::nullopt;
}

// exFAT and its like have no modes or owners, and only root may give a file away.
bool copy_access(const FileFacts& from, const Descriptor& file) {
  const auto done_if_possible = [](int result) {
    return result == 0 || errno == EPERM || errno == EACCES || errno == EOPNOTSUPP ||
           errno == ENOSYS || errno == EINVAL;
  };
  return done_if_possible(fchown(file.get(), static_cast<uid_t>(-1), from.group)) &&
         done_if_possible(fchmod(file.get(), from.mode)) &&
         done_if_possible(fchown(file.get(), from.owner, static_cast<gid_t>(-1)));
}

bool may_write(const std::filesystem::path& path) {
  return access(path.c_str(), W_OK) == 0;
}

bool names_open_file(const std::filesystem::path& path) {
  std::error_code absent;
  const std::string folder = canonical(path.parent_path(), absent);
  return folder == "/dev/fd" || folder.starts_with("/proc/");
}

}  // namespace bagh
