#include "cli/advice.hpp"

#include <fmt/format.h>

#include "cli/shared_options.hpp"
#include "db/pack/pack.hpp"
#include "db/store/database_errors.hpp"
#include "io/system_errors.hpp"
#include "io/text.hpp"
#include "solver/solve.hpp"

namespace bagh {
namespace {

std::string advice_on_database(const Error& error, const DatabaseSubject& subject) {
  const std::string options = options_for(subject.game, subject.root);
  const std::string solve =
      fmt::format("`bagh solve{}{}`", options, subject.outcomes_only ? " --outcomes-only" : "");
  if (error.is(game_not_solved)) {
    return fmt::format("; run {} to solve it", solve);
  }
  if (error.is(partly_solved) || error.is(slice_not_solved)) {
    return fmt::format("; wait for the solve, or run {} to finish it", solve);
  }
  if (error.is(distances_not_solved)) {
    return fmt::format("; use --shed 0, or run `bagh solve{}` to add them", options);
  }
  if (error.is(kills_not_solved)) {
    return fmt::format("; run {} to add them", solve);
  }
  if (error.is(distances_gone)) {
    return fmt::format("; start again, or run `bagh solve{}` to add them", options);
  }
  if (error.is(database_wrong)) {
    return fmt::format("; run `bagh remove{}` and {} to mend it", options, solve);
  }
  return error.is(database_damaged) ? fmt::format("; run {} to mend it", solve) : "";
}

std::string advice_on(const Error& error) {
  if (const std::optional<DatabaseSubject> subject = DatabaseSubject::of(error)) {
    return advice_on_database(error, *subject);
  }
  if (error.is(other_rules) || error.is(other_tables)) {
    return ": move it away, or choose another folder with --db";
  }
  if (error.is(pack_damaged)) {
    return "; get it again, or make it with `bagh pack`";
  }
  if (error.is(kills_not_solved)) {
    return "; get a newer pack, or make one with `bagh solve` and `bagh pack`";
  }
  if (error.is(over_memory_limit)) {
    return "; raise --memory, or leave it out";
  }
  if (const auto* const less = error.fact<std::int64_t>("outcomes_disk")) {
    return "; with --outcomes-only it needs " + format_bytes(static_cast<double>(*less));
  }
  if (error.is(no_home_folder)) {
    return ": name the database's folder with --db or $BAGH_DB";
  }
  return error.cause() != nullptr ? advice_on(*error.cause()) : "";
}

}  // namespace

std::string explain_error(const std::exception& error) {
  const Error told = as_error(error);
  return told.what() + advice_on(told);
}

}  // namespace bagh
