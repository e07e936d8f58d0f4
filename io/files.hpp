// Whole files, read with a bound and replaced so that a crash leaves the old one or the new.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace bagh {

/// Owns a POSIX file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_ = -1;
};

/// Fewer bytes only at the end of the file, and -1 with `errno` on failure.
std::ptrdiff_t read_at(const Descriptor& file, std::uint64_t offset, std::span<char> bytes);

/// A path that was typed where no shell could expand its "~/".
std::filesystem::path with_home(std::string_view typed);

/// The file as `TextInput` gives it. Throws InputError if it is unreadable or too large.
std::string read_text_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Replaces the file atomically, as an `OutputFile` does. Throws MachineError with the cause.
void write_file(const std::filesystem::path& path, std::string_view contents);

/// Whether `file` is what a crash during `write_file(path)` leaves behind.
bool is_draft_of(const std::filesystem::path& file, const std::filesystem::path& path);

/// Makes the folder's entries survive a power cut. Throws MachineError.
void sync_folder(const std::filesystem::path& folder);

}  // namespace bagh
