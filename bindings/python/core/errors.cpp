#include "io/errors.hpp"

#include <exception>
#include <system_error>
#include <utility>
#include <variant>

#include "arguments.hpp"
#include "gil.hpp"
#include "io/system_errors.hpp"
#include "io/text.hpp"
#include "module.hpp"

namespace bagh::python {
namespace {

py::object as_exception(const Error& error);

struct FactObject {
  py::object operator()(std::int64_t number) const { return py::int_(number); }
  py::object operator()(const std::string& text) const { return decoded(text); }
  py::object operator()(std::error_code reason) const { return decoded(reason.message()); }
  py::object operator()(const std::shared_ptr<const Error>& cause) const {
    return as_exception(*cause);
  }
};

py::object as_exception(const Error& error) {
  const py::dict facts;
  for (const Fact& fact : error.facts()) {
    facts[py::str(fact.name)] = std::visit(FactObject(), fact.value);
  }
  return call_python(
      py::module_::import("bagh._errors").attr("from_core"),
      py::make_tuple(static_cast<int>(error.kind()), error.code(), printable(error.what()), facts));
}

void set_exception(const std::exception& thrown) {
  const py::object exception = as_exception(as_error(thrown));
  PyErr_SetObject(py::type::handle_of(exception).ptr(), exception.ptr());
}

}  // namespace

void warn(const Error& note) {
  if (PyErr_WarnEx(PyExc_UserWarning, printable(note.what()).c_str(), 2) != 0) {
    throw py::error_already_set();
  }
}

void translate_errors() {
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const Error& error) {
      set_exception(error);
    } catch (const std::system_error& error) {
      set_exception(error);
    }
  });
}

}  // namespace bagh::python
