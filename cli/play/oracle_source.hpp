// Where the commands that play get their database.
#pragma once

#include "cli/command.hpp"
#include "engine/players/oracle_link.hpp"

namespace bagh {

/// A game that takes under a second to solve is solved on first use.
OracleSource oracle_source(const Context& context);

}  // namespace bagh
