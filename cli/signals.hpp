// How the program ends on Ctrl-C or SIGTERM.
#pragma once

#include <cstdint>
#include <functional>

namespace bagh {

/// Process 1 of a container is sent no signal that it does not handle, so it handles these.
void end_on_signals();

/// Puts a signal off until `work` next calls the function that it is given, which then throws. So
/// its destructors run before the process ends.
void tidy_up_on_signals(const std::function<void(const std::function<void()>&)>& work);

enum class Farewell : std::uint8_t { text, json };

/// A solve may be killed at any moment, so it has nothing to wait for, and only says so.
void end_solve_on_signals(Farewell farewell);

}  // namespace bagh
