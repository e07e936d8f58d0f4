#include "cli/play/oracle_source.hpp"

#include "db/probe/tablebase.hpp"
#include "solver/solve.hpp"

namespace bagh {

std::shared_ptr<const Tablebase> open_for_play(const Context& context, const Game& game) {
  solve_if_quick(game, context.root());
  auto tablebase = std::make_shared<const Tablebase>(context.open(game));
  tablebase->expect_complete();
  return tablebase;
}

OracleSource oracle_source(const Context& context) {
  return [&context](const Game& game) { return open_for_play(context, game); };
}

}  // namespace bagh
