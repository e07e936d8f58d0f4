// Preloaded into `bagh`, this counts the calls that change a file, and strikes at a chosen one.
//
//     BAGH_FAULT=kill     the process is killed before the call
//     BAGH_FAULT=stop     it stops before the call, until SIGCONT
//     BAGH_FAULT=full     that call and all later ones find the disk full
//     BAGH_FAULT_AT=N     which call, from 1

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>

namespace {

bool disk_is_full() {
  static std::atomic<long> calls;
  static const std::string_view fault = std::getenv("BAGH_FAULT");
  static const long chosen = std::strtol(std::getenv("BAGH_FAULT_AT"), nullptr, 10);
  const long call = ++calls;
  if (call == chosen && fault == "kill") {
    kill(getpid(), SIGKILL);
  }
  if (call == chosen && fault == "stop") {
    // Sent to the process instead, the signal could leave this thread writing for a while.
    static_cast<void>(std::raise(SIGSTOP));
  }
  return call >= chosen && fault == "full";
}

template <typename Result, typename... Arguments>
Result pass_on(bool fails, const char* name, Arguments... arguments) {
  if (fails) {
    errno = ENOSPC;
    return -1;
  }
  return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

bool is_database_file(int file) {
  struct stat status{};
  return file > STDERR_FILENO && fstat(file, &status) == 0 && S_ISREG(status.st_mode);
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved.

ssize_t write(int file, const void* bytes, size_t size) {
  return pass_on<ssize_t>(is_database_file(file) && disk_is_full(), "write", file, bytes, size);
}

int fsync(int file) {
  return pass_on<int>(disk_is_full(), "fsync", file);
}

int fdatasync(int file) {
  return pass_on<int>(disk_is_full(), "fdatasync", file);
}

int rename(const char* from, const char* to) noexcept {
  return pass_on<int>(disk_is_full(), "rename", from, to);
}

int link(const char* from, const char* to) noexcept {
  return pass_on<int>(disk_is_full(), "link", from, to);
}

int unlink(const char* path) noexcept {
  disk_is_full();  // Deleting works on a full disk, but is a moment to be killed at.
  return pass_on<int>(false, "unlink", path);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
