// A file that a command reads, where - stands for standard input.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "io/errors.hpp"
#include "io/text_input.hpp"

namespace bagh {

inline constexpr ErrorCode listed_line_too_long{"batch-line-too-long",
                                                "a line has at most {limit:commas} bytes"};

/// Throws InputError if `output`, which -o names, would take its place.
inline TextInput open_input(const std::string& name, const std::optional<std::string>& output) {
  const bool piped = name == "-";
  std::error_code absent;
  if (output && output != "-" &&
      std::filesystem::equivalent(piped ? "/dev/stdin" : name, *output, absent)) {
    throw InputError({"output-is-input", "-o names the file that is being read; choose another"});
  }
  return piped ? TextInput::standard_input() : TextInput(name);
}

}  // namespace bagh
