// Whether a file is there, where a wrong "no" would have it overwritten.
#pragma once

#include <filesystem>
#include <system_error>

#include "io/errors.hpp"

namespace bagh::viewer {

/// Throws MachineError if the machine will not say.
inline bool is_there(const std::filesystem::path& file) {
  std::error_code error;
  const bool found = exists(file, error);
  if (error) {
    throw MachineError({"cannot-look-for", "cannot look for {file}: {reason}"}, file, error);
  }
  return found;
}

}  // namespace bagh::viewer
