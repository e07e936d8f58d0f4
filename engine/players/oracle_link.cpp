#include "engine/players/oracle_link.hpp"

#include <vector>

namespace bagh {

OracleLink::OracleLink(const Game& game, std::optional<PlayerKind> asked,
                       const OracleSource& source)
    : wanted_(asked.value_or(Level::perfect)) {
  try {
    oracle_ = source(game);
  } catch (const NotSolvedError& error) {
    if (asked && needs_oracle(*asked)) {
      throw;
    }
    if (!asked) {
      do_without_oracle(error);
    }
  } catch (const Error& error) {
    if (needs_oracle(wanted_)) {
      throw;
    }
    do_without_oracle(error);
  }
}

void OracleLink::do_without_oracle(const Error& cause) {
  if (needs_oracle(wanted_)) {
    note_.emplace(cause.kind(),
                  ErrorCode{"level-stands-in", "the level is {level}, because {cause}"},
                  std::vector{fact_of(name_of(stand_in_level)), fact_of(cause)});
  } else {
    note_.emplace(cause.kind(),
                  ErrorCode{"without-database", "going on without the database: {cause}"},
                  std::vector{fact_of(cause)});
  }
  oracle_.reset();
}

}  // namespace bagh
