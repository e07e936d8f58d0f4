#include "analysis/answers/answers.hpp"

namespace bagh {

QueryAnswer answer_query(const Oracle& oracle, const Position& position, QueryParts parts) {
  QueryAnswer answer{oracle.game(), position, oracle.value(position),
                     parts.moves ? std::optional(rate_moves(oracle, position)) : std::nullopt,
                     parts.line ? std::optional(best_line(oracle, position)) : std::nullopt};
  if (parts.moves && parts.replies) {
    answer.replies.reserve(answer.moves->size());
    for (const RatedMove& move : *answer.moves) {
      answer.replies.push_back(count_replies(oracle, move));
    }
  }
  return answer;
}

}  // namespace bagh
