#include "cli/signals.hpp"

#include <atomic>

#include "io/errors.hpp"
#include "io/system/signals.hpp"

namespace bagh {
namespace {

void die_in_silence(int signal) {
  die_of(signal);
}

}  // namespace

void end_on_signals() {
  if (is_first_process()) {
    handle_stop_signals(die_in_silence);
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
  handle_stop_signals(die_in_silence);
}

void end_solve_on_signals(Farewell farewell) {
  if (farewell == Farewell::json) {
    handle_stop_signals([](int signal) { die_of(signal, "{\"event\":\"stopped\"}\n"); });
  } else {
    handle_stop_signals(
        [](int signal) { die_of(signal, "\nStopped. The same command goes on from here.\n"); });
  }
}

}  // namespace bagh
