// The parts of the module bagh._core. ../bagh/_core.pyi declares the same names, with their types.
#pragma once

#include <pybind11/pybind11.h>

#include "io/errors.hpp"

namespace bagh::python {

namespace py = pybind11;

/// Raises each error as the class in ../bagh/_errors.py that stands for its kind.
void translate_errors();

/// As a UserWarning, at the caller of the package's own function.
void warn(const Error& note);

void bind_games(py::module_& module);
void bind_planes(py::module_& module);
void bind_tablebase(py::module_& module);
void bind_play(py::module_& module);
void bind_batch(py::module_& module);
void bind_exam(py::module_& module);
void bind_solve(py::module_& module);

}  // namespace bagh::python
