// Runs a solve on threads of its own. Python's thread stays free for signals and for progress.

#include "solver/solve.hpp"

#include <atomic>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <future>
#include <limits>
#include <mutex>
#include <new>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <tbb/global_control.h>

#include "arguments.hpp"
#include "io/text.hpp"
#include "module.hpp"
#include "signal_watch.hpp"

namespace bagh::python {
namespace {

/// Keeps the latest news of a solve, and ends the solve at the first news after `stop`.
class SolveRelay final : public SolveObserver {
 public:
  using News = std::pair<std::string_view, double>;

  void checking(double fraction) override { note({"checking", fraction}); }
  void starting(const Needs& /*needs*/, int /*threads*/, std::size_t /*slices_left*/,
                std::size_t /*slices*/) override {
    note({"solving", 0});
  }
  void solving(double fraction, double /*positions*/) override { note({"solving", fraction}); }

  News latest() const {
    const std::scoped_lock lock(mutex_);
    return latest_;
  }
  void stop() { stopped_ = true; }

 private:
  struct Stopped : std::exception {};

  void note(News news) {
    if (stopped_) {
      throw Stopped();
    }
    const std::scoped_lock lock(mutex_);
    latest_ = news;
  }

  mutable std::mutex mutex_;
  News latest_{"checking", 0};
  std::atomic<bool> stopped_ = false;
};

/// Ends TBB's threads when it ends. A forked child would believe that it still had them.
class PassingWorkers {
 public:
  PassingWorkers() = default;
  PassingWorkers(const PassingWorkers&) = delete;
  PassingWorkers& operator=(const PassingWorkers&) = delete;
  ~PassingWorkers() { tbb::finalize(scheduler_, std::nothrow); }

 private:
  tbb::task_scheduler_handle scheduler_{tbb::attach()};
};

/// Returns why an older database was left as it is; empty if it was not.
std::string solve_and_report(const Game& game, const py::object& path, const py::object& threads,
                             const py::object& memory, bool outcomes_only,
                             const py::function& report) {
  const std::filesystem::path root = database_path(path);
  SolveOptions options{.outcomes_only = outcomes_only};
  if (!threads.is_none()) {
    options.threads = thread_count(threads);
  }
  if (!memory.is_none()) {
    options.memory = static_cast<double>(
        whole_number<std::int64_t>("memory", memory, 1, std::numeric_limits<std::int64_t>::max()));
  }

  const WithoutGil no_gil;
  SolveRelay relay;
  // However this function is left, the future first waits for the solver to unwind.
  std::future<SolveReport> solved = std::async(std::launch::async, [&] {
    const PassingWorkers workers;
    return solve(game, root, options, relay);
  });
  try {
    while (solved.wait_for(signal_interval) != std::future_status::ready) {
      const WithGil gil(no_gil);
      handle_signals();
      const auto [stage, fraction] = relay.latest();
      call_python(report, py::make_tuple(stage, fraction));
    }
  } catch (...) {
    relay.stop();
    throw;
  }
  const std::optional<Error> cause = solved.get().not_upgraded;
  return cause ? printable(cause->what()) : "";
}

}  // namespace

void bind_solve(py::module_& module) {
  module.def("solve", &solve_and_report, py::arg("game"), py::arg("path"), py::arg("threads"),
             py::arg("memory"), py::arg("outcomes_only"), py::arg("report"));
}

}  // namespace bagh::python
