#include "io/system/descriptor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <unistd.h>

#include "io/system/retry.hpp"

namespace bagh {
namespace {

int flags_for(OpenTo purpose) {
  switch (purpose) {
    case OpenTo::read:
      return O_RDONLY;
    case OpenTo::read_at_once:
      return O_RDONLY | O_NONBLOCK;
    case OpenTo::list:
      return O_RDONLY | O_DIRECTORY;
    case OpenTo::mark:
      return O_RDONLY | O_CREAT;
    case OpenTo::lock:
      return O_RDWR | O_CREAT;
    case OpenTo::create:
      return O_WRONLY | O_CREAT | O_EXCL;
    case OpenTo::append:
      break;
  }
  return O_WRONLY | O_APPEND | O_NOCTTY;
}

bool becomes_ready(const Descriptor& stream, short event, std::chrono::milliseconds limit) {
  pollfd watched{stream.get(), event, 0};
  return uninterrupted([&] { return poll(&watched, 1, static_cast<int>(limit.count())); }) > 0;
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) {
    const int reason = errno;  // It may be that of a failure that is being returned.
    close(number_);
    errno = reason;
  }
}

Descriptor open_file(const std::filesystem::path& path, OpenTo purpose, unsigned mode) {
  return Descriptor(open(path.c_str(), flags_for(purpose) | O_CLOEXEC, mode));
}

bool is_terminal(Stream stream) {
  return isatty(static_cast<int>(stream)) != 0;
}

Descriptor share_descriptor(int number) {
  return Descriptor(fcntl(number, F_DUPFD_CLOEXEC, 0));
}

std::ptrdiff_t read_some(const Descriptor& file, std::span<char> bytes) {
  return uninterrupted([&] { return read(file.get(), bytes.data(), bytes.size()); });
}

std::ptrdiff_t read_at(const Descriptor& file, std::uint64_t offset, std::span<char> bytes) {
  std::size_t done = 0;
  for (ssize_t count = 1; count > 0 && done < bytes.size(); done += count) {
    count = uninterrupted([&] {
      return pread(file.get(), &bytes[done], bytes.size() - done,
                   static_cast<off_t>(offset + done));
    });
    if (count < 0) {
      return -1;
    }
  }
  return static_cast<std::ptrdiff_t>(done);
}

std::ptrdiff_t write_some(const Descriptor& file, std::string_view bytes) {
  return uninterrupted([&] { return write(file.get(), bytes.data(), bytes.size()); });
}

bool write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const std::ptrdiff_t written = write_some(file, bytes);
    if (written < 0) {
      return false;
    }
    bytes.remove_prefix(written);
  }
  return true;
}

bool becomes_readable(const Descriptor& stream, std::chrono::milliseconds limit) {
  return becomes_ready(stream, POLLIN, limit);
}

bool becomes_writable(const Descriptor& stream, std::chrono::milliseconds limit) {
  return becomes_ready(stream, POLLOUT, limit);
}

bool sync_file(const Descriptor& file) {
  return fsync(file.get()) == 0;
}

bool lock_whole(const Descriptor& file, bool waits) {
  return uninterrupted([&] { return flock(file.get(), waits ? LOCK_EX : LOCK_EX | LOCK_NB); }) == 0;
}

}  // namespace bagh
