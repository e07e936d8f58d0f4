#include "cli/command.hpp"

#include "db/store/location.hpp"
#include "io/errors.hpp"

namespace bagh {

ExitCode exit_code_of(const std::exception& error) {
  if (dynamic_cast<const InputError*>(&error) != nullptr) {
    return ExitCode::bad_input;
  }
  if (dynamic_cast<const NotSolvedError*>(&error) != nullptr) {
    return ExitCode::not_solved;
  }
  if (dynamic_cast<const DamageError*>(&error) != nullptr) {
    return ExitCode::damaged;
  }
  return ExitCode::machine;
}

std::filesystem::path Context::root() const {
  return database_root(db_option);
}

}  // namespace bagh
