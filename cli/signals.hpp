// How the program ends on Ctrl-C or SIGTERM.
#pragma once

#include <cstdint>

namespace bagh {

/// Process 1 of a container is sent no signal that it does not handle, so it handles these.
void end_on_signals();

enum class Farewell : std::uint8_t { text, json };

/// A solve may be killed at any moment, so it has nothing to wait for, and only says so.
void end_solve_on_signals(Farewell farewell);

}  // namespace bagh
