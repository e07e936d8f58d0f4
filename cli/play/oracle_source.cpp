#include "cli/play/oracle_source.hpp"

#include "db/store/open.hpp"
#include "solver/solve.hpp"

namespace bagh {

OracleSource oracle_source(const Context& context) {
  return [&context](const Game& game) {
    solve_if_quick(game, context.root());
    auto tablebase = std::make_shared<const Tablebase>(open_tablebase(game, context.root()));
    tablebase->expect_complete();
    return tablebase;
  };
}

}  // namespace bagh
