#include "arguments.hpp"

#include <limits>
#include <optional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "db/store/location.hpp"
#include "gil.hpp"
#include "solver/plan/machine.hpp"

namespace bagh::python {

int thread_count(py::handle given) {
  constexpr int most_threads = 1024;
  return given.is_none() ? available_threads() : whole_number("threads", given, 1, most_threads);
}

std::uint64_t seed_from(py::handle given) {
  return whole_number<std::uint64_t>("seed", given, 0, std::numeric_limits<std::uint64_t>::max());
}

Repetition repetition_named(const std::string& name) {
  if (const std::optional<Repetition> rule = find_repetition(name)) {
    return *rule;
  }
  throw InputError(
      {"unknown-repetition", "the rule of repetition is draw or ban, not {text:quoted}"}, name);
}

PlayerKind player_named(const std::string& name) {
  if (const std::optional<PlayerKind> kind = find_player(name)) {
    return *kind;
  }
  throw InputError({"unknown-level-name", "{name:quoted} is none of the levels: {levels}"}, name,
                   fmt::format("{}", fmt::join(player_names(), ", ")));
}

std::string path_bytes(py::handle path) {
  const py::object name =
      call_python(py::module_::import("os").attr("fspath"), py::make_tuple(path));
  py::object bytes;
  if (PyUnicode_FSConverter(name.ptr(), static_cast<void*>(&bytes.ptr())) == 0) {
    throw py::error_already_set();
  }
  return bytes.cast<std::string>();
}

std::filesystem::path database_path(py::handle path) {
  return absolute(database_root(path.is_none() ? std::nullopt : std::optional(path_bytes(path))));
}

py::object decoded(const std::string& bytes) {
  return call_python(py::module_::import("os").attr("fsdecode"), py::make_tuple(py::bytes(bytes)));
}

}  // namespace bagh::python
