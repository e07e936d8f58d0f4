#include "cli/signals.hpp"

#include <atomic>
#include <csignal>
#include <string_view>

#include <unistd.h>

#include "io/errors.hpp"

namespace bagh {
namespace {

[[noreturn]] void die_of(int signal) {
  sigset_t only{};
  sigemptyset(&only);
  sigaddset(&only, signal);
  static_cast<void>(std::signal(signal, SIG_DFL));
  pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
  static_cast<void>(std::raise(signal));
  _exit(128 + signal);  // Only process 1 gets here.
}

[[noreturn]] void say_and_die_of(std::string_view farewell, int signal) {
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, farewell.data(), farewell.size());
  die_of(signal);
}

void handle_stop_signals(void (*handler)(int)) {
  struct sigaction action{};
  action.sa_handler = handler;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
}

}  // namespace

void end_on_signals() {
  if (getpid() == 1) {
    handle_stop_signals(die_of);
  }
}

void tidy_up_on_signals(const std::function<void(const std::function<void()>&)>& work) {
  static std::atomic<int> caught = 0;
  handle_stop_signals([](int signal) { caught = signal; });
  try {
    work([] {
      if (caught != 0) {
        throw MachineError({"stopped", "it was stopped"});
      }
    });
  } catch (const MachineError&) {
    if (caught != 0) {
      die_of(caught);
    }
    throw;
  }
  handle_stop_signals(die_of);
}

void end_solve_on_signals(Farewell farewell) {
  if (farewell == Farewell::json) {
    handle_stop_signals([](int signal) { say_and_die_of("{\"event\":\"stopped\"}\n", signal); });
  } else {
    handle_stop_signals([](int signal) {
      say_and_die_of("\nStopped. The same command goes on from here.\n", signal);
    });
  }
}

}  // namespace bagh
