#include "io/system/signals.hpp"

#include <csignal>

#include <unistd.h>

namespace bagh {
void ignore_write_signals() {
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

void handle_stop_signals(void (*handler)(int)) {
  struct sigaction action{};
  action.sa_handler = handler;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
}

void die_of(int signal, std::string_view last_words) {
  [[maybe_unused]] const ssize_t said = write(STDERR_FILENO, last_words.data(), last_words.size());
  sigset_t only{};
  sigemptyset(&only);
  sigaddset(&only, signal);
  static_cast<void>(std::signal(signal, SIG_DFL));
  pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
  static_cast<void>(std::raise(signal));
  _exit(128 + signal);  // Only process 1 gets here.
}

bool is_first_process() {
  return getpid() == 1;
}

}  // namespace bagh
