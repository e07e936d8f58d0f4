// What is said of a blunder's story, and of a move that was tried in its place.
#pragma once

#include "analysis/review/story.hpp"
#include "analysis/words/message.hpp"

namespace bagh {

/// A clause: "the second goat falls", "the first tiger is trapped", "the tigers win".
Message words_for(const StoryLine& line, const Milestone& milestone);

/// Of a line that ends: "In one best line the first goat falls at ply 1, ..., the tigers win at
/// ply 9."
Message words_for(const StoryLine& line);

/// "After E3 the tigers win in 41 plies", "After A2 it is a draw"; with no full stop.
Message heading_of(const Game& game, const StoryLine& line);

/// What comes after the last milestone: "Nothing more up to ply 40." Empty if the line ends there.
Message rest_of(const StoryLine& line);

/// "A3 allows A1C1(B1) too, but then A2 holds the draw, and after E3 nothing does. The first goat
/// falls in both lines, so that alone is not the reason. The lines part at ply 9: after E3 the
/// second goat falls, and in the line after A3 that does not happen."
Message explain_parting(const Game& game, const Story& story);

/// That these are not the only lines, and, where that is so, that they may not be the shortest.
Message caveat_of(const Story& story);

/// "E4 loses: in one best line the second goat falls at ply 9, and the tigers win at ply 41." It
/// does not give the answer away.
Message explain(const Game& game, const Refutation& refutation);

}  // namespace bagh
