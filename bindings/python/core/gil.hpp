// Giving up the GIL and taking it back, so that the process can exit or fork at any moment.
//
// Once Python is exiting, it ends a daemon thread that asks for the GIL by unwinding its stack.
// That would abort in a destructor, and free Python's objects without the GIL anywhere else. So
// such a thread sleeps until the process is gone, as it does by itself from Python 3.14 on.
#pragma once

#include "module.hpp"

namespace bagh::python {

/// Call once. From then on an exit or a fork waits briefly for the threads that have no GIL.
void guard_exit_and_fork();

/// Whether this process was forked amid another thread's work, whose locks nobody will release.
bool was_forked_amid_work();

/// Other threads run while it lives. Throws MachineError if `was_forked_amid_work`.
class WithoutGil {
 public:
  WithoutGil();
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil();

 private:
  friend class WithGil;
  PyThreadState* thread_;
};

/// Takes the GIL back for a while, on the thread that gave it up.
class WithGil {
 public:
  explicit WithGil(const WithoutGil& outer);
  WithGil(const WithGil&) = delete;
  WithGil& operator=(const WithGil&) = delete;
  ~WithGil();
};

// Code that is written in Python gives up the GIL as it runs, so it is run through these.

py::object call_python(py::handle function, const py::tuple& arguments, py::handle keywords = {});

/// The items of any iterable.
py::list list_of(py::handle items);

}  // namespace bagh::python
