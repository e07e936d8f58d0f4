#include "cli/printing/console.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>

#include "io/errors.hpp"
#include "io/system/descriptor.hpp"

namespace bagh {
namespace {

bool colour_is_wanted() {
  const char* refusal = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return (refusal == nullptr || *refusal == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

}  // namespace

Console::Console()
    : line_buffered_(is_terminal(Stream::output)), colour_(line_buffered_ && colour_is_wanted()) {}

void Console::write(std::string_view text) {
  constexpr std::size_t buffer_bytes = 1U << 16U;
  buffer_ += text;
  if (line_buffered_ || buffer_.size() >= buffer_bytes) {
    flush();
  }
}

void Console::flush() {
  const std::string text = std::exchange(buffer_, "");
  if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) {
    return;
  }
  if (errno != EPIPE) {
    throw MachineError({"cannot-write-results", "cannot write the results: {reason}"},
                       last_system_error());
  }
  if (!outlives_reader_) {
    throw OutputClosed();
  }
}

void Console::note(std::string_view line) {
  flush();
  status(fmt::format("{}\n", line));
}

void Console::note_once(const std::string& text) {
  if (noted_.insert(text).second) {
    note("Note: " + text);
  }
}

void Console::status(std::string_view text) {
  // There is nowhere to report a failure of standard error.
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

std::string Console::paint(Ink ink, std::string_view text) const {
  constexpr std::array codes{"1;33", "1;36", "32", "34", "31", "2", "1"};
  return colour_ ? fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(ink)), text)
                 : std::string(text);
}

bool Console::input_is_terminal() {
  return is_terminal(Stream::input);
}

bool Console::errors_are_terminal() {
  return is_terminal(Stream::errors);
}

}  // namespace bagh
