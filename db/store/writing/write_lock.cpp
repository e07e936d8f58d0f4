#include "db/store/writing/write_lock.hpp"

#include <cerrno>
#include <utility>

#include "db/store/database_errors.hpp"
#include "db/store/location.hpp"
#include "io/system/file_facts.hpp"

namespace bagh {
namespace {

[[noreturn]] void fail_to_lock(const std::filesystem::path& folder) {
  throw MachineError({"cannot-lock", "cannot lock {folder}: {reason}"}, folder,
                     last_system_error());
}

/// Its holder deletes a locked file before letting go, and a lock on that one would exclude nobody.
void lock_while_named(const Descriptor& file, const std::filesystem::path& name,
                      const std::filesystem::path& folder) {
  if (!lock_whole(file)) {
    if (errno == EWOULDBLOCK) {
      throw MachineError(solve_running, folder);
    }
    // NFS may refuse to lock a folder, as that is not open for writing.
    if (errno != EBADF) {
      fail_to_lock(folder);
    }
  }
  const std::optional<FileFacts> held = facts_of_file(file);
  const std::optional<FileFacts> named = held ? facts_of_file(name) : std::nullopt;
  if (!held || (!named && errno != ENOENT)) {
    fail_to_lock(folder);
  }
  if (!named || held->number != named->number) {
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
  on_folder_ = open_file(folder_, OpenTo::list);
  if (!on_folder_) {
    fail_to_lock(folder_);
  }
  lock_while_named(on_folder_, folder_, folder_);
}

void WriteLock::expect_writable() const {
  for (const std::filesystem::path& folder : {folder_, tables_folder(folder_)}) {
    if (!may_write(folder) && errno != ENOENT) {
      throw MachineError({"cannot-write-folder", "cannot write in {folder}: {reason}"}, folder,
                         last_system_error());
    }
  }
}

// NFS passes on the lock of a file that is open for writing, but keeps that of a folder to itself.
void WriteLock::exclude_other_hosts() {
  Descriptor file = open_file(lock_file(folder_), OpenTo::lock);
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
    std::error_code absent;
    remove(lock_file(folder_), absent);
  }
}

}  // namespace bagh
