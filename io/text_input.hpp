// Text from a file or a pipe, however it was saved, in bounded memory.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {

inline constexpr ErrorCode cannot_read{"cannot-read", "cannot read {file}: {reason}"};

/// Gives UTF-8 with "\n" line ends and no byte-order mark, from UTF-8 or from UTF-16 with its mark.
/// A source that cannot be read is an InputError if it is missing, forbidden or no file, and else a
/// MachineError.
class TextInput {
 public:
  struct InputLine {
    std::string text;       ///< Without its line end, and cut at the limit.
    bool too_long = false;  ///< The rest of the line was dropped.
  };

  explicit TextInput(const std::filesystem::path& path);
  static TextInput standard_input();
  static TextInput from_bytes(std::string bytes);
  TextInput(TextInput&&) noexcept;
  TextInput& operator=(TextInput&&) noexcept;
  ~TextInput();

  /// Waits for a whole line; nothing at the end of the input.
  std::optional<InputLine> read_line(std::size_t limit = max_line_bytes);

  /// All the lines that are left, each with its end. Nothing if they come to more than the limit.
  std::optional<std::string> read_all(std::size_t limit);

  /// Whether `read_line` would return without waiting for whoever writes the input.
  bool line_is_ready();

 private:
  class Source;
  explicit TextInput(std::unique_ptr<Source> source);
  bool fill();

  std::unique_ptr<Source> source_;
  std::string pending_;
  std::size_t consumed_ = 0;
  bool ended_ = false;
  bool after_return_ = false;
  bool dropping_ = false;  ///< Inside the rest of a line that was too long.
};

}  // namespace bagh
