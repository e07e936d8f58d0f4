// The signals that end a program. The stop signals are Ctrl-C and SIGTERM.
#pragma once

#include <string_view>

namespace bagh {

/// A closed pipe and a file-size limit become failed writes, which can be handled.
void ignore_write_signals();

void handle_stop_signals(void (*handler)(int signal));

/// Ends the process as if the signal had no handler, after those words on the standard error. A
/// handler may call it.
[[noreturn]] void die_of(int signal, std::string_view last_words = "");

/// As in a container. It is sent no signal that it does not handle.
bool is_first_process();

}  // namespace bagh
