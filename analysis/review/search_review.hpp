// A review with no database. It gives no verdicts, only doubts: moves that, as far as a short
// search sees, lose a goat or the game where another would not.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/players/search/slip.hpp"
#include "engine/records/record.hpp"

namespace bagh {

struct Doubt {
  NodeId node{};    ///< In the record's tree.
  Position before;  ///< Where "try again" starts.
  Slip slip;
};

struct SearchReview {
  std::vector<Doubt> doubts;  ///< In the order of the main line.
};

/// It takes some milliseconds a move, and is deterministic. Nothing if it was stopped. Throws
/// InputError if the moves break the record's ban.
std::optional<SearchReview> review_by_search(const Record& record, const StopFlag& stop = {});

/// What the search holds against a legal move, tried in place of the move at `node`. Throws
/// InputError if it is banned.
std::optional<Slip> refute_by_search(const Record& record, NodeId node, Move tried);

/// To be shown with every such review.
inline constexpr std::string_view search_review_caveat =
    "Not proven: a short search found these, with no database. It can miss a mistake, and a goat "
    "may be well given.";

/// "By search, not proven: E3 loses the game within 3 plies." It does not give the answer away.
std::string explain(const Game& game, const Slip& slip);

/// "C1 seems to avoid that."
std::string suggest_better(const Game& game, const Slip& slip);

/// "The search doubts 2 moves of the goats and 1 of the tigers.", or that it doubts none.
std::string describe(const SearchReview& review);

/// The record with the doubts as comments and lines. It gets no marks, as those are verdicts.
Record annotate(Record record, const SearchReview& review);

}  // namespace bagh
