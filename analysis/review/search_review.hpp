// A review with no database. It gives no verdicts, only doubts: moves that, as far as a short
// search sees, lose a goat or the game where another would not.
#pragma once

#include <optional>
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

}  // namespace bagh
