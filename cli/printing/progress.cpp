#include "cli/printing/progress.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "cli/printing/console.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

constexpr double seconds_between_bars = 0.1;
constexpr double seconds_between_lines = 1;
constexpr double least_to_judge_by = 0.02;
constexpr std::string_view wipe_line = "\r\x1b[K";

}  // namespace

std::optional<double> seconds_left(double fraction, double elapsed) {
  return fraction >= least_to_judge_by
             ? std::optional(std::max(elapsed * (1 - fraction) / fraction, 1.0))
             : std::nullopt;
}

Progress::Progress(std::string doing)
    : doing_(std::move(doing)),
      on_terminal_(Console::errors_are_terminal()),
      next_time_(on_terminal_ ? seconds_between_bars : seconds_between_lines) {}

Progress::~Progress() {
  if (bar_shown_) {
    Console::status(wipe_line);
  }
}

void Progress::update(double fraction, std::optional<double> positions) {
  const double elapsed = stopwatch_.seconds();
  if (elapsed < next_time_) {
    return;
  }
  // Lines thin out in a long job, so that a log stays short.
  next_time_ = elapsed + (on_terminal_ ? seconds_between_bars
                                       : std::max(seconds_between_lines, elapsed / 30));
  fraction = std::clamp(fraction, 0.0, 1.0);
  std::string text = fmt::format("{}% done", static_cast<int>(100 * fraction));
  if (positions) {
    text += fmt::format(", {:.0f} M positions/s", *positions / elapsed / 1e6);
  }
  if (const std::optional<double> left = seconds_left(fraction, elapsed)) {
    text += fmt::format(", {} left", format_seconds(*left));
  }
  if (!on_terminal_) {
    Console::status(fmt::format("{}: {}\n", doing_, text));
    return;
  }
  constexpr int width = 20;
  const std::string bar(std::lround(width * fraction), '#');
  Console::status(fmt::format("{}{} [{:.<{}}] {}", wipe_line, doing_, bar, width, text));
  bar_shown_ = true;
}

}  // namespace bagh
