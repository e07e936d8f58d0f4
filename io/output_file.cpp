#include "io/output_file.hpp"

#include <cerrno>
#include <cstdio>
#include <optional>
#include <random>
#include <string>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

/// A link in /proc stands for a file that some process holds open, and not for that file's name.
bool is_link_to_open_file(const std::filesystem::path& link) {
  std::error_code absent;
  return canonical(link.parent_path(), absent).string().starts_with("/proc/");
}

/// Unlike `canonical`, it reaches a file that does not exist yet. A loop is left to `stat`.
std::filesystem::path end_of_links(const std::filesystem::path& start) {
  constexpr int most_links = 40;
  std::filesystem::path path = "." / start;
  for (int links = 0; links < most_links; ++links) {
    std::error_code no_link;
    const std::filesystem::path next = read_symlink(path, no_link);
    if (no_link || is_link_to_open_file(path)) {
      break;
    }
    path = path.parent_path() / next;
  }
  return path;
}

/// One of our own descriptors is shared, so that others who write to it go on after our bytes.
Descriptor open_stream(const std::filesystem::path& path) {
  std::error_code absent;
  const std::optional<int> number = parse_count(path.filename().string());
  return Descriptor(number && equivalent(path.parent_path(), "/dev/fd", absent)
                        ? fcntl(*number, F_DUPFD_CLOEXEC, 0)
                        : open(path.c_str(), O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC));
}

/// exFAT and its like have no modes or owners, and only root may give a file away.
bool copy_access(const struct stat& old, const Descriptor& file) {
  const auto done_if_possible = [](int result) {
    return result == 0 || errno == EPERM || errno == EACCES || errno == EOPNOTSUPP ||
           errno == ENOSYS || errno == EINVAL;
  };
  return done_if_possible(fchown(file.get(), static_cast<uid_t>(-1), old.st_gid)) &&
         done_if_possible(fchmod(file.get(), old.st_mode & 07777U)) &&
         done_if_possible(fchown(file.get(), old.st_uid, static_cast<gid_t>(-1)));
}

/// `is_draft_of` knows this form. The longest names leave no room for a suffix.
std::string draft_name(const std::string& name) {
  constexpr std::size_t longest = 200;
  return fmt::format("{}.{:08x}.tmp", name.size() > longest ? "bagh" : name,
                     std::random_device()());
}

}  // namespace

OutputFile::Draft::~Draft() {
  if (!path.empty()) {
    unlink(path.c_str());
  }
}

OutputFile::OutputFile(std::filesystem::path path)
    : path_(std::move(path)), target_(end_of_links(path_)) {
  struct stat old{};
  if (stat(path_.c_str(), &old) != 0) {
    expect(errno == ENOENT && !path_.empty());
    open_draft(0666U);
  } else if (!S_ISREG(old.st_mode) || is_link_to_open_file(target_)) {
    file_ = open_stream(target_);
    expect(static_cast<bool>(file_));
  } else if ((old.st_mode & 0222U) == 0) {
    // Root could replace it, but the mode says that nobody should.
    throw MachineError({"read-only-file", "cannot write {file}: it is read-only"}, path_);
  } else {
    expect(access(target_.c_str(), W_OK) == 0);
    replaces_ = true;
    open_draft(old.st_mode & 0777U);
    expect(copy_access(old, file_));
  }
}

void OutputFile::open_draft(unsigned mode) {
  const std::filesystem::path draft = target_.parent_path() / draft_name(target_.filename());
  file_ = Descriptor(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
  if (!file_ && replaces_ && errno == EACCES) {
    throw MachineError(
        {"read-only-folder", "cannot replace {file}: its folder takes no new file ({reason})"},
        path_, last_system_error());
  }
  expect(static_cast<bool>(file_));
  draft_.path = draft;
}

void OutputFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(file_.get(), bytes.data(), bytes.size());
    expect(written >= 0 || errno == EINTR);
    bytes.remove_prefix(written < 0 ? 0 : written);
  }
}

void OutputFile::commit() {
  if (!draft_.path.empty()) {
    expect(fsync(file_.get()) == 0 && std::rename(draft_.path.c_str(), target_.c_str()) == 0);
    draft_.path.clear();
    sync_folder(target_.parent_path());
  }
}

void OutputFile::expect(bool succeeded) const {
  if (!succeeded) {
    throw MachineError(cannot_write, path_, last_system_error());
  }
}

}  // namespace bagh
