#include "cli/command.hpp"

#include "cli/advice.hpp"
#include "db/store/location.hpp"
#include "db/store/open.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {

ExitCode exit_code_of(const std::exception& error) {
  static_assert(static_cast<int>(ErrorKind::damage) == static_cast<int>(ExitCode::damaged));
  const auto* const ours = dynamic_cast<const Error*>(&error);
  return ours != nullptr ? static_cast<ExitCode>(ours->kind()) : ExitCode::machine;
}

std::filesystem::path Context::root() const {
  return database_root(db_option);
}

void Context::note_if_older(const BlockSource& source) const {
  if (const std::optional<Error> lack = lack_of_kills(source)) {
    console.note_once(printable(explain_error(*lack)) + ".");
  }
}

Tablebase Context::open(const Game& solved) const {
  Tablebase tablebase = open_tablebase(solved, root());
  note_if_older(tablebase.source());
  return tablebase;
}

}  // namespace bagh
