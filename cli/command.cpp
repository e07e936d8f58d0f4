#include "cli/command.hpp"

#include "db/store/location.hpp"
#include "io/errors.hpp"

namespace bagh {

ExitCode exit_code_of(const std::exception& error) {
  static_assert(static_cast<int>(ErrorKind::damage) == static_cast<int>(ExitCode::damaged));
  const auto* const ours = dynamic_cast<const Error*>(&error);
  return ours != nullptr ? static_cast<ExitCode>(ours->kind()) : ExitCode::machine;
}

std::filesystem::path Context::root() const {
  return database_root(db_option);
}

}  // namespace bagh
