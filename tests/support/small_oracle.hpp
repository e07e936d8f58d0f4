// The small grid game, solved once for all the tests of this folder.
#pragma once

#include "support/plain_solver.hpp"
#include "support/samples.hpp"

namespace bagh {

inline const PlainSolver& small_oracle() {
  static const PlainSolver oracle(small_grid_game());
  return oracle;
}

}  // namespace bagh
