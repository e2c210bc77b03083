// Letting go of the GIL, and running Python code, which may do so too.
//
// Before 3.14, an interpreter that is exiting ends a daemon thread that asks for the GIL back, by
// unwinding its stack. Through C++ frames that is an abort, so the thread is stopped short of them
// and sleeps until the process is gone, as later Pythons have it do.
#pragma once

#include <chrono>
#include <future>
#include <thread>

#include <nanobind/nanobind.h>

namespace tablerules::python {

namespace nb = nanobind;

// `enter` calls only Python's C functions, so nothing else unwinds it. Inlined into a destructor,
// this would lose its clean-up to std::terminate.
template <class Enter>
NB_NOINLINE void enter_or_sleep(Enter enter) {
  struct Stop {
    bool returned = false;
    ~Stop() {
      while (!returned) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  } stop;
  enter();
  stop.returned = true;
}

// Use this, and never nb::gil_scoped_release.
class GilReleased {
 public:
  GilReleased() : thread_(PyEval_SaveThread()) {}
  GilReleased(const GilReleased&) = delete;
  GilReleased& operator=(const GilReleased&) = delete;
  ~GilReleased() {
    enter_or_sleep([this] { PyEval_RestoreThread(thread_); });
  }

 private:
  PyThreadState* thread_;
};

using WithoutGil = nb::call_guard<GilReleased>;

// Has another thread do the work, while this one runs Python's signal handlers. If one raises, as
// Ctrl-C's does, `cancel` must make the work end soon. Without a spare thread, it just works.
void interruptibly(auto work, auto cancel) {
  std::future<void> done = std::async(std::launch::async | std::launch::deferred, work);
  const auto still_working = [&] {
    const GilReleased unlocked;
    if (done.wait_for(std::chrono::milliseconds(20)) == std::future_status::timeout) return true;
    done.get();
    return false;
  };
  while (still_working()) {
    bool raised = false;
    enter_or_sleep([&] { raised = PyErr_CheckSignals() != 0; });
    if (!raised) continue;
    cancel();
    throw nb::python_error();  // `done` waits for the work as it goes
  }
}

// Calls a function that is written in Python.
nb::object call_python(const char* module, const char* function, const auto&... arguments) {
  const nb::tuple given = nb::make_tuple(arguments...);
  PyObject* result = nullptr;
  enter_or_sleep([&] {
    PyObject* const home = PyImport_ImportModule(module);
    PyObject* const callable = home != nullptr ? PyObject_GetAttrString(home, function) : nullptr;
    if (callable != nullptr) result = PyObject_CallObject(callable, given.ptr());
    Py_XDECREF(callable);
    Py_XDECREF(home);
  });
  if (result == nullptr) throw nb::python_error();
  return nb::steal(result);
}

}  // namespace tablerules::python
