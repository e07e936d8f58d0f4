// Open files and streams.
//
// io/system/ holds every call to the operating system beyond the standard library, and uses nothing
// else of ours. A call that fails returns false, -1, nothing or an empty Descriptor, and leaves the
// reason in `errno`, for the caller's error. A wait outlasts any signal that is handled.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace bagh {

/// Owns an open file, which no child process inherits.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int get() const { return number_; }
  /// For a library that will close it.
  int release() { return std::exchange(number_, -1); }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_ = -1;
};

enum class OpenTo : std::uint8_t {
  read,
  read_at_once,  ///< A pipe is not waited for.
  list,          ///< A folder, to sync or lock it.
  mark,          ///< Made if need be, and not to be written.
  lock,          ///< Made if need be.
  create,        ///< It must be new.
  append,
};

/// `mode` is for a file that is made.
Descriptor open_file(const std::filesystem::path& path, OpenTo purpose, unsigned mode = 0666);

/// By their descriptors' numbers.
enum class Stream : std::uint8_t { input, output, errors };

bool is_terminal(Stream stream);

/// Another descriptor for one that this process has, with the same place in the file.
Descriptor share_descriptor(int number);

/// What has come, once anything has, and 0 at the end.
std::ptrdiff_t read_some(const Descriptor& file, std::span<char> bytes);
/// Fewer bytes only at the end of the file.
std::ptrdiff_t read_at(const Descriptor& file, std::uint64_t offset, std::span<char> bytes);

std::ptrdiff_t write_some(const Descriptor& file, std::string_view bytes);
bool write_all(const Descriptor& file, std::string_view bytes);

/// Whether, within that time, a read or a write comes to need no waiting.
bool becomes_readable(const Descriptor& stream, std::chrono::milliseconds limit);
bool becomes_writable(const Descriptor& stream, std::chrono::milliseconds limit);

/// Makes what was written, or a folder's entries, survive a power cut.
bool sync_file(const Descriptor& file);

/// Holds the file or folder until it is closed. Fails with EWOULDBLOCK if it is held already,
/// unless it is to wait.
bool lock_whole(const Descriptor& file, bool waits = false);

}  // namespace bagh
