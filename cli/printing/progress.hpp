// Shows how far a long job is, on standard error: a bar on a terminal, and plain lines elsewhere.
#pragma once

#include <optional>
#include <string>

#include "io/stopwatch.hpp"

namespace bagh {

/// Nothing while too little is done to judge by.
std::optional<double> seconds_left(double fraction, double elapsed);

class Progress {
 public:
  /// `doing` starts each line, as in "Solving".
  explicit Progress(std::string doing);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  /// Wipes the bar.
  ~Progress();

  /// Cheap enough to call all the time; it shows something only now and then.
  void update(double fraction, std::optional<double> positions = std::nullopt);

 private:
  std::string doing_;
  bool on_terminal_;
  bool bar_shown_ = false;
  Stopwatch stopwatch_;
  double next_time_;
};

}  // namespace bagh
