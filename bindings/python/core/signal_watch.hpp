// Lets Ctrl-C stop long work that runs without the GIL.
#pragma once

#include <chrono>

#include "gil.hpp"
#include "io/share_out.hpp"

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
  explicit SignalWatch(const WithoutGil& no_gil) : no_gil_(no_gil) {}

  /// One whose work Ctrl-C stops.
  Crew crew(int threads) {
    return {threads, [this](std::size_t /*done*/) { look(); }};
  }

  /// Cheap enough for a loop, on the thread that Python called: it seldom takes the GIL.
  void look() {
    if (Clock::now() >= due_) {
      const WithGil gil(no_gil_);
      handle_signals();
      due_ = Clock::now() + signal_interval;
    }
  }

 private:
  using Clock = std::chrono::steady_clock;
  const WithoutGil& no_gil_;
  Clock::time_point due_ = Clock::now() + signal_interval;
};

}  // namespace bagh::python
