// Where the commands that play get their database.
#pragma once

#include <memory>

#include "cli/command.hpp"
#include "engine/players/oracle_link.hpp"

namespace bagh {

/// A game that takes under a second to solve is solved on first use.
std::shared_ptr<const Tablebase> open_for_play(const Context& context, const Game& game);

/// Opens them so.
OracleSource oracle_source(const Context& context);

}  // namespace bagh
