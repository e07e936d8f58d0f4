#include "cli/play/oracle_source.hpp"

#include "db/probe/tablebase.hpp"
#include "db/store/database.hpp"
#include "solver/solve.hpp"

namespace bagh {

OracleSource oracle_source(const Context& context) {
  return [&context](const Game& game) {
    solve_if_quick(game, context.root());
    auto tablebase = std::make_shared<const Tablebase>(game, context.root());
    tablebase->database().expect_complete();
    return tablebase;
  };
}

}  // namespace bagh
