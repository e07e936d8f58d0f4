// Lets Ctrl-C stop long work that runs without the GIL.
#pragma once

#include <chrono>

#include "module.hpp"

namespace bagh::python {

inline constexpr std::chrono::milliseconds signal_interval(100);

/// Runs Python's signal handlers, and throws what they raise. It needs the GIL.
inline void handle_signals() {
  if (PyErr_CheckSignals() != 0) {
    throw py::error_already_set();
  }
}

class SignalWatch {
 public:
  /// Cheap enough for a loop, on the thread that Python called: it seldom takes the GIL.
  void look() {
    if (Clock::now() >= due_) {
      const py::gil_scoped_acquire gil;
      handle_signals();
      due_ = Clock::now() + signal_interval;
    }
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point due_ = Clock::now() + signal_interval;
};

}  // namespace bagh::python
