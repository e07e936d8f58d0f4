// One move back from a won position, the winner's turn is won too, and the loser's is lost if all
// its other moves are. First the goats' wins are found so, and then the tigers'. Each number of
// forced kills follows, the most first, as if it were a slower win for the tigers. What none of
// these reaches is a draw with the kills already made.
//
// A kill, or a step off a pile, leaves these slices for good, so each position starts from what its
// best such *exit* is worth. The wins of an earlier layer are taken as exits too.
//
// Where many of a class's positions change at once, a fold of the whole class is far quicker than
// an un-move from each, so every class chooses anew in every round.

#include "solver/sliding/sliding.hpp"

#include "solver/sliding/rounds.hpp"

namespace bagh {

void solve_sliding(const SlidingProblem& problem, ClassLoop& loop, const OnRound& on_round) {
  Rounds rounds(problem, loop, on_round);
  find_goat_wins(rounds);
  find_tiger_gains(rounds);
}

}  // namespace bagh
