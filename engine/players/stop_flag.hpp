// How one thread asks another to cut its thinking short. libc++ has no std::stop_token to do it.
#pragma once

#include <atomic>

namespace bagh {

/// Must outlive the work that watches it. Work that nobody will stop is given `{}`.
class StopFlag {
 public:
  void request_stop() { requested_.store(true, std::memory_order_relaxed); }
  bool stop_requested() const { return requested_.load(std::memory_order_relaxed); }

 private:
  std::atomic<bool> requested_ = false;
};

}  // namespace bagh
