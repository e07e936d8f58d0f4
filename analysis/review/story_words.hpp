// What is said of a mistake's cause, and of the lines that show it.
#pragma once

#include "analysis/review/story.hpp"
#include "analysis/words/message.hpp"

namespace bagh {

/// Of a line that ends: "In one best line the first goat falls at ply 1, ..., the tigers win at
/// ply 9."
Message words_for(const StoryLine& line);

/// "A goat left hanging".
Message words_for(Theme theme);

/// "B2 is left hanging: A1C3(B2) takes it." It names the better move if that has the cause.
Message words_for(const Game& game, const Cause& cause);

/// The same, but it never gives a better move away.
Message hint_at(const Game& game, const Cause& cause);

/// The same of the tactic that a move allows or misses. Nothing if there is none.
Message hint_at_tactic(const Oracle& oracle, const Position& before, Move move);

/// The cause; and for a late one, what the other line has at that moment.
Message words_for(const Game& game, const Story& story);

/// "After E3: tigers win in 41 plies".
Message heading_of(const Game& game, const Branch& branch);

/// "3 goats killed; 2 safe moves", or how many tigers are shut in if that is the story's point.
Message state_in(const Game& game, const Story& story, const Branch& branch);

}  // namespace bagh
