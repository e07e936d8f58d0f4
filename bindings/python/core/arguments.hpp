// Python's numbers, names and paths as the library's, and back.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "engine/players/player_kind.hpp"
#include "io/errors.hpp"
#include "module.hpp"

namespace bagh::python {

/// Throws InputError, which calls it `name`, unless it is a whole number within these bounds.
template <typename Number>
Number whole_number(std::string_view name, py::handle given, Number least, Number most) {
  if (PyIndex_Check(given.ptr()) != 0) {
    const py::int_ number(given.attr("__index__")());
    if (number >= py::int_(least) && number <= py::int_(most)) {
      return number.cast<Number>();
    }
  }
  throw InputError(
      {"bad-whole-number", "{name} takes a whole number from {least} to {most}, not {given}"}, name,
      std::to_string(least), std::to_string(most), std::string(py::repr(given)));
}

/// None is one for each core.
int thread_count(py::handle given);

std::uint64_t seed_from(py::handle given);

Repetition repetition_named(const std::string& name);

/// A level, or a baseline player.
PlayerKind player_named(const std::string& name);

/// From str, bytes or os.PathLike.
std::string path_bytes(py::handle path);

/// As `database_root`, with None for the default. It is absolute, to outlast a change of folder.
std::filesystem::path database_path(py::handle path);

/// As `os.fsdecode`, so it takes any bytes.
py::object decoded(const std::string& bytes);

}  // namespace bagh::python
