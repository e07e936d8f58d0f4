// What the system knows of a file, and the standard library does not tell.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "io/system/descriptor.hpp"

namespace bagh {

struct FileFacts {
  bool is_regular = false;
  std::uint64_t size = 0;
  std::uint64_t number = 0;  ///< No other file on its disk has the same.
  std::int64_t changed = 0;  ///< In nanoseconds. Unlike the time of writing, it cannot be set.
  unsigned mode = 0;
  unsigned owner = 0;
  unsigned group = 0;
};

std::optional<FileFacts> facts_of_file(const Descriptor& file);
/// Links are followed.
std::optional<FileFacts> facts_of_file(const std::filesystem::path& path);

/// Gives the file that mode, owner and group, as far as is allowed.
bool copy_access(const FileFacts& from, const Descriptor& file);

bool may_write(const std::filesystem::path& path);

/// Whether the path stands for a file that some process holds open, and not for that file's name.
bool names_open_file(const std::filesystem::path& path);

}  // namespace bagh
