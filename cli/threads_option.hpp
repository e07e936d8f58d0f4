// `--threads`, for a command whose work is oneTBB's loops.
#pragma once

#include <functional>
#include <optional>

#include "cli/command.hpp"
#include "solver/plan/threads.hpp"

namespace bagh {

class ThreadsOption {
 public:
  void declare(Arguments& arguments) {
    arguments.number("--threads", threads_, "Threads to use (one a core)", 1, 1024);
  }

  void run(const std::function<void()>& work) const { run_in_parallel(work, threads_); }

 private:
  std::optional<int> threads_;
};

}  // namespace bagh
