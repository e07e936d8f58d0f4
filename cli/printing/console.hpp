// The standard streams: results go to one, and progress, notes and errors to the other.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

namespace bagh {

/// The reader of the results has gone, as `head` does. The program ends quietly.
struct OutputClosed {};

enum class Ink : std::uint8_t { tiger, goat, good, even, bad, faint, strong };

class Console {
 public:
  Console();
  /// One that never paints, for text that is on its way to a file.
  static Console plain() {
    Console console;
    console.colour_ = false;
    return console;
  }

  /// Buffered. Throws OutputClosed, or MachineError if the results cannot be written.
  void write(std::string_view text);
  template <typename... Args>
  void print(fmt::format_string<Args...> format, Args&&... args) {
    write(fmt::format(format, std::forward<Args>(args)...));
  }
  void flush();
  /// For a command with more to do than print: once the reader has gone, results are dropped.
  void outlive_reader() { outlives_reader_ = true; }

  /// One line on standard error, after the results so far.
  void note(std::string_view line);
  /// The same after "Note: ", unless it has been said.
  void note_once(const std::string& text);
  /// Raw text on standard error, for progress.
  static void status(std::string_view text);

  /// The text in colour if the results go to a terminal and NO_COLOR is not set.
  std::string paint(Ink ink, std::string_view text) const;

  static bool input_is_terminal();
  static bool errors_are_terminal();

 private:
  std::string buffer_;
  std::set<std::string> noted_;
  bool line_buffered_;
  bool colour_;
  bool outlives_reader_ = false;
};

}  // namespace bagh
