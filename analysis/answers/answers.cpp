#include "analysis/answers/answers.hpp"

namespace bagh {

QueryAnswer answer_query(const Oracle& oracle, const Position& position, QueryParts parts) {
  return {oracle.game(), position, oracle.value(position),
          parts.moves ? std::optional(rate_moves(oracle, position)) : std::nullopt,
          parts.line ? std::optional(best_line(oracle, position)) : std::nullopt};
}

}  // namespace bagh
