#include "gil.hpp"

#include <atomic>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "io/errors.hpp"
#include "io/system/child.hpp"
#include "io/system/linux_parts.hpp"

namespace bagh::python {
namespace {

struct Work {
  std::atomic<int> threads = 0;  ///< Those with a `WithoutGil`. It rises only under the GIL.
  bool is_orphaned = false;
};

Work& work_without_gil() {
  static Work work;
  return work;
}

/// Holds for good a thread that is unwound past it. A `catch` could not: the end of a thread that
/// is caught within another handler aborts.
class Trap {
 public:
  Trap() = default;
  Trap(const Trap&) = delete;
  Trap& operator=(const Trap&) = delete;
  ~Trap() {
    while (is_set_) {
      std::this_thread::sleep_for(std::chrono::hours(1));
    }
  }

  void remove() { is_set_ = false; }

 private:
  bool is_set_ = true;
};

/// Inlined into a destructor, it need not be unwound at all.
[[gnu::noinline]] void take_gil(PyThreadState* thread) {
  Trap trap;
  PyEval_RestoreThread(thread);
  trap.remove();
}

/// For a caller that keeps new work from starting. A lookup or a move ends well within the limit.
void await_short_work() {
  using std::chrono::steady_clock;
  const Work& work = work_without_gil();
  const auto limit = steady_clock::now() + std::chrono::seconds(1);
  while (work.threads > 0 && !work.is_orphaned && steady_clock::now() < limit) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

/// Static objects must not be destroyed under a thread that uses them. A solve that is cut off here
/// is resumed like one that was killed.
void exit_ahead_of_destructors(int status, void* /*unused*/) {
  await_short_work();
  if (work_without_gil().threads > 0) {
    static_cast<void>(std::fflush(nullptr));
    std::_Exit(status);
  }
}

}  // namespace

void guard_exit_and_fork() {
  // What is registered last runs first.
  Py_AtExit([] { at_exit_with_status(exit_ahead_of_destructors); });
  around_forks(await_short_work,
               [] { work_without_gil().is_orphaned = work_without_gil().threads > 0; });
}

bool was_forked_amid_work() {
  return work_without_gil().is_orphaned;
}

WithoutGil::WithoutGil() : thread_(PyThreadState_Get()) {
  if (was_forked_amid_work()) {
    throw MachineError({"forked-amid-work",
                        "this process was forked while another thread was in a long call of bagh; "
                        "fork before or after that, or use the start method spawn"});
  }
  ++work_without_gil().threads;
  PyEval_SaveThread();
}

WithoutGil::~WithoutGil() {
  --work_without_gil().threads;
  take_gil(thread_);
}

WithGil::WithGil(const WithoutGil& outer) {
  take_gil(outer.thread_);
}

WithGil::~WithGil() {
  PyEval_SaveThread();
}

py::object call_python(py::handle function, const py::tuple& arguments, py::handle keywords) {
  Trap trap;
  PyObject* const result = PyObject_Call(function.ptr(), arguments.ptr(), keywords.ptr());
  trap.remove();
  if (result == nullptr) {
    throw py::error_already_set();
  }
  return py::reinterpret_steal<py::object>(result);
}

py::list list_of(py::handle items) {
  return call_python(py::type::handle_of(py::list()), py::make_tuple(items));
}

}  // namespace bagh::python
