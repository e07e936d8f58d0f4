#include "db/store/writing/write_lock.hpp"

#include <cerrno>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "db/store/database_errors.hpp"
#include "db/store/location.hpp"

namespace bagh {
namespace {

[[noreturn]] void fail_to_lock(const std::filesystem::path& folder) {
  throw MachineError({"cannot-lock", "cannot lock {folder}: {reason}"}, folder,
                     last_system_error());
}

/// Its holder deletes a locked file before letting go, and a lock on that one would exclude nobody.
void lock_while_named(const Descriptor& file, const std::filesystem::path& name,
                      const std::filesystem::path& folder) {
  if (flock(file.get(), LOCK_EX | LOCK_NB) != 0) {
    if (errno == EWOULDBLOCK) {
      throw MachineError(solve_running, folder);
    }
    // NFS may refuse to lock a folder, as that is not open for writing.
    if (errno != EBADF) {
      fail_to_lock(folder);
    }
  }
  struct stat held{};
  struct stat named{};
  if (fstat(file.get(), &held) != 0 || (stat(name.c_str(), &named) != 0 && errno != ENOENT)) {
    fail_to_lock(folder);
  }
  if (held.st_ino != named.st_ino) {
    throw MachineError(solve_running, folder);
  }
}

}  // namespace

WriteLock::WriteLock(std::filesystem::path folder) : folder_(std::move(folder)) {
  std::error_code error;
  create_directories(folder_, error);
  if (error) {
    throw MachineError({"cannot-make-folder", "cannot make the folder {folder}: {reason}"}, folder_,
                       error);
  }
  on_folder_ = Descriptor(open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!on_folder_) {
    fail_to_lock(folder_);
  }
  lock_while_named(on_folder_, folder_, folder_);
}

void WriteLock::expect_writable() const {
  for (const std::filesystem::path& folder : {folder_, tables_folder(folder_)}) {
    if (access(folder.c_str(), W_OK) != 0 && errno != ENOENT) {
      throw MachineError({"cannot-write-folder", "cannot write in {folder}: {reason}"}, folder,
                         last_system_error());
    }
  }
}

// NFS passes on the lock of a file that is open for writing, but keeps that of a folder to itself.
void WriteLock::exclude_other_hosts() {
  Descriptor file(open(lock_file(folder_).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (file) {
    lock_while_named(file, lock_file(folder_), folder_);
    on_file_ = std::move(file);
    return;
  }
  // If there is no room to make the file then nobody holds it, and a removal must still work.
  if (errno != ENOSPC && errno != EDQUOT) {
    fail_to_lock(folder_);
  }
}

WriteLock::~WriteLock() {
  if (on_file_) {
    unlink(lock_file(folder_).c_str());
  }
}

}  // namespace bagh
