// Each winner's positions are found in rounds, the wins in n moves in round n: first the goats',
// and then the tigers'. One move back from a won position, the winner's turn is won at once, and
// the loser's is lost if all its other moves are too. What no round reaches is a draw.
//
// A kill, or a step off a pile, leaves these slices for good. So each position starts from what its
// best such *exit* is worth, and joins that distance's round unless something has outdone it. The
// wins of an earlier layer are taken as exits too.
//
// Where a round decides many of a class's positions, a fold of the whole class is far quicker than
// an un-move from each, so every class chooses anew in every round.
//
// A round first takes the tigers' turns, which read the goats' turns of other classes, and then the
// goats' turns, which read only their own class. So it needs no locks.

#include "solver/retrograde/sliding.hpp"

#include "solver/retrograde/rounds.hpp"

namespace bagh {

bool solve_sliding(const SlidingProblem& problem, ClassLoop& loop, const OnRound& on_round) {
  Rounds rounds(problem, loop, on_round);
  const bool goats_fill_layer = find_goat_wins(rounds);
  return find_tiger_wins(rounds) || goats_fill_layer;
}

}  // namespace bagh
