// Numbered jobs on a few threads, for the layers that do without oneTBB.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <functional>
#include <future>
#include <system_error>
#include <vector>

namespace bagh {

struct Crew {
  int threads = 1;  ///< At most, with the caller's own.
  /// Told now and then how many jobs are done, on the caller's thread. It may throw, to give up.
  std::function<void(std::size_t)> on_progress;
};

/// Begins the jobs in their order. Once one has thrown no other begins, and its error is passed on.
inline void share_out(std::size_t jobs, const Crew& crew,
                      const std::function<void(std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> done = 0;
  const auto work = [&](bool reports) {
    try {
      for (std::size_t number = next++; number < jobs; number = next++) {
        job(number);
        ++done;
        if (reports && crew.on_progress) {
          crew.on_progress(done);
        }
      }
    } catch (...) {
      next = jobs;
      throw;
    }
  };
  // A future waits for its thread when it is destroyed, so none outlives a failure.
  std::vector<std::future<void>> others;
  while (others.size() + 1 < std::min<std::size_t>(std::max(crew.threads, 1), jobs)) {
    try {
      others.push_back(std::async(std::launch::async, work, false));
    } catch (const std::system_error&) {
      break;  // The threads that did start do all the jobs.
    }
  }
  work(true);
  for (std::future<void>& other : others) {
    other.get();
  }
}

}  // namespace bagh
