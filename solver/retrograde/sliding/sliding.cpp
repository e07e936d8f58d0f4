// One move back from a won position, the winner's turn is won too, and the loser's is lost if all
// its other moves are. First the goats' wins are found so, and then the tigers'; what neither
// reaches is a draw.
//
// A kill, or a step off a pile, leaves these slices for good, so each position starts from what its
// best such *exit* is worth. The wins of an earlier layer are taken as exits too.
//
// Where many of a class's positions change at once, a fold of the whole class is far quicker than
// an un-move from each, so every class chooses anew in every round.

#include "solver/retrograde/sliding/sliding.hpp"

#include "solver/retrograde/sliding/rounds.hpp"

namespace bagh {

bool solve_sliding(const SlidingProblem& problem, ClassLoop& loop, const OnRound& on_round) {
  Rounds rounds(problem, loop, on_round);
  const bool goats_fill_layer = find_goat_wins(rounds);
  return find_tiger_wins(rounds) || goats_fill_layer;
}

}  // namespace bagh
