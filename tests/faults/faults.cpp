// Preloaded into `bagh`, this counts its system calls on files, and strikes at a chosen one.
//
//     BAGH_FAULT=kill          the process is killed before a call that changes a file
//     BAGH_FAULT=stop          it stops before such a call, until SIGCONT
//     BAGH_FAULT=full          that call and all later ones that need room find the disk full
//     BAGH_FAULT=NAME:ERRNO    that call of the name, such as `pread`, fails so
//     BAGH_FAULT=NAME:ERRNO+   and all later ones too
//     BAGH_FAULT_AT=N          which call, from 1; with 0 it prints "calls: N" at the end
//     BAGH_FAULT_BELOW=FOLDER  only the files below this folder count

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace {

enum class Effect : std::uint8_t { looks, frees, takes_room };

std::string_view setting(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

class Fault {
 public:
  ~Fault() {
    if (chosen_ == 0) {
      static_cast<void>(std::fprintf(stderr, "calls: %ld\n", calls_.load()));
    }
  }

  /// The error that the call fails with, or 0.
  int strike(std::string_view name, Effect effect, std::string_view path) {
    const std::size_t colon = kind_.find(':');
    const bool counts =
        colon == std::string_view::npos ? effect != Effect::looks : name == kind_.substr(0, colon);
    if (!counts || !path.starts_with(below_)) {
      return 0;
    }
    const long call = ++calls_;
    if (call == chosen_ && kind_ == "kill") {
      kill(getpid(), SIGKILL);
    }
    if (call == chosen_ && kind_ == "stop") {
      // Sent to the process instead, the signal could leave this thread writing for a while.
      static_cast<void>(std::raise(SIGSTOP));
    }
    const bool has_come = chosen_ > 0 && call >= chosen_;
    if (colon == std::string_view::npos) {
      return has_come && kind_ == "full" && effect == Effect::takes_room ? ENOSPC : 0;
    }
    const bool fails = has_come && (call == chosen_ || kind_.ends_with('+'));
    return fails ? static_cast<int>(std::strtol(&kind_[colon + 1], nullptr, 10)) : 0;
  }

 private:
  std::string_view kind_ = setting("BAGH_FAULT");
  std::string_view below_ = setting("BAGH_FAULT_BELOW");
  long chosen_ = std::stol(std::string(setting("BAGH_FAULT_AT")));
  std::atomic<long> calls_ = 0;
};

std::string path_of(const char* path) {
  return path;
}

std::string path_of(int file) {
  std::array<char, 4096> path{};
  const ssize_t size =
      readlink(("/proc/self/fd/" + std::to_string(file)).c_str(), path.data(), path.size());
  return {path.data(), static_cast<std::size_t>(size < 0 ? 0 : size)};
}

bool fails(const char* name, Effect effect, const std::string& path) {
  static Fault fault;
  const int error = fault.strike(name, effect, path);
  errno = error != 0 ? error : errno;
  return error != 0;
}

template <typename Result, typename... Arguments>
Result pass_on(const char* name, Arguments... arguments) {
  return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

/// For a call whose first argument is its file.
template <typename Result, typename File, typename... Rest>
Result attempt(const char* name, Effect effect, File file, Rest... rest) {
  return fails(name, effect, path_of(file)) ? -1 : pass_on<Result>(name, file, rest...);
}

int attempt_open(int folder, const char* path, int flags, va_list more) {
  const bool makes = (flags & O_CREAT) != 0;
  const mode_t mode = makes ? va_arg(more, mode_t) : 0;
  return fails("open", makes ? Effect::takes_room : Effect::looks, path)
             ? -1
             : pass_on<int>("openat", folder, path, flags, mode);
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved.

int open(const char* path, int flags, ...) {
  va_list more;
  va_start(more, flags);
  const int file = attempt_open(AT_FDCWD, path, flags, more);
  va_end(more);
  return file;
}

int openat(int folder, const char* path, int flags, ...) {
  va_list more;
  va_start(more, flags);
  const int file = attempt_open(folder, path, flags, more);
  va_end(more);
  return file;
}

DIR* opendir(const char* path) {
  return fails("open", Effect::looks, path) ? nullptr : pass_on<DIR*>("opendir", path);
}

dirent* readdir(DIR* folder) {
  return fails("readdir", Effect::looks, path_of(dirfd(folder)))
             ? nullptr
             : pass_on<dirent*>("readdir", folder);
}

ssize_t read(int file, void* bytes, size_t size) {
  return attempt<ssize_t>("read", Effect::looks, file, bytes, size);
}

ssize_t pread(int file, void* bytes, size_t size, off_t offset) {
  return attempt<ssize_t>("pread", Effect::looks, file, bytes, size, offset);
}

int stat(const char* path, struct stat* status) noexcept {
  return attempt<int>("stat", Effect::looks, path, status);
}

int lstat(const char* path, struct stat* status) noexcept {
  return attempt<int>("lstat", Effect::looks, path, status);
}

int fstat(int file, struct stat* status) noexcept {
  return attempt<int>("fstat", Effect::looks, file, status);
}

/// A question of existence cannot fail in the ways that one of writing can.
int access(const char* path, int mode) noexcept {
  return mode == F_OK ? pass_on<int>("access", path, mode)
                      : attempt<int>("access", Effect::looks, path, mode);
}

int flock(int file, int operation) noexcept {
  return attempt<int>("flock", Effect::looks, file, operation);
}

ssize_t write(int file, const void* bytes, size_t size) {
  return attempt<ssize_t>("write", Effect::takes_room, file, bytes, size);
}

int fsync(int file) {
  return attempt<int>("fsync", Effect::takes_room, file);
}

int fdatasync(int file) {
  return attempt<int>("fdatasync", Effect::takes_room, file);
}

int mkdir(const char* path, mode_t mode) noexcept {
  return attempt<int>("mkdir", Effect::takes_room, path, mode);
}

int rename(const char* from, const char* to) noexcept {
  return attempt<int>("rename", Effect::takes_room, from, to);
}

int link(const char* from, const char* to) noexcept {
  return attempt<int>("link", Effect::takes_room, from, to);
}

int unlink(const char* path) noexcept {
  return attempt<int>("unlink", Effect::frees, path);
}

int remove(const char* path) noexcept {
  return attempt<int>("remove", Effect::frees, path);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
