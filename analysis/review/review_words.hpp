// What is said of a reviewed game: of each move, and of the whole.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/review/review.hpp"
#include "analysis/review/search_review.hpp"
#include "analysis/words/message.hpp"

namespace bagh {

/// "Blunder: it turns a draw into a loss in 35 plies. C3 or D4 would have held." Empty for a best
/// move that concedes nothing and was not the only one.
Message explain(const Game& game, const ReviewedMove& reviewed);

/// "It gives up a goat, where C1 offers none. The room for error narrows from 12 of 18 moves to 2
/// of 19 at the next turn." Empty unless the move `is_narrowing`.
Message explain_narrowing(const Game& game, const ReviewedMove& reviewed);

/// "By search, not proven: E3 loses the game within 3 plies." It does not give the answer away.
Message explain(const Game& game, const Slip& slip);
/// "C1 seems to avoid that."
Message suggest_better(const Game& game, const Slip& slip);

// All that a screen says of one move. What would have been better is kept back until the person
// has found it, or has asked.
Message verdict_on(const Game& game, const ReviewedMove& reviewed, bool is_answered);
Message verdict_on(const Game& game, const Slip& slip, bool is_answered);

/// "21 moves: 16 best, 1 slower, 2 concessions, 2 blunders; 3 only moves found". If some are
/// unranked: "21 moves: 19 kept the result, 2 of them conceding goats, 2 blunders".
Message words_for(const SideSummary& summary);
/// "The search doubts 2 moves of the goats and 1 of the tigers.", or that it doubts none.
Message words_for(const SearchReview& review);

/// "A position stood for the third time after 5. B4A4, ...". Empty unless play went on past that.
Message repetition_note(const Record& record, const Review& review);

}  // namespace bagh
