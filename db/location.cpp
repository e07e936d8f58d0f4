#include "db/location.hpp"

#include <cstdlib>

#include "engine/errors.hpp"

namespace bagh {
namespace {

std::filesystem::path path_from_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

}  // namespace

std::filesystem::path database_root(const std::optional<std::string>& chosen) {
  if (chosen) {
    if (chosen->empty()) {
      throw InputError("--db needs the name of a folder");
    }
    return *chosen;
  }
  if (std::filesystem::path root = path_from_environment("BAGH_DB"); !root.empty()) {
    return root;
  }
  if (const std::filesystem::path data = path_from_environment("XDG_DATA_HOME"); !data.empty()) {
    return data / "bagh";
  }
  if (const std::filesystem::path home = path_from_environment("HOME"); !home.empty()) {
    return home / ".local/share/bagh";
  }
  throw InputError("there is no home folder: name the database's folder with --db or $BAGH_DB");
}

}  // namespace bagh
