// A move to learn from, as "Try again" and "Show why" tell of it: a blunder or a concession that
// the database proves, or a move that a search doubts.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "analysis/causes/cause.hpp"
#include "analysis/review/review.hpp"
#include "analysis/review/search_review.hpp"
#include "analysis/words/message.hpp"

namespace bagh {

struct ToldLine {
  Message heading;
  std::vector<Move> moves;  ///< From the position before the mistake.
  /// The moment to show: how many of the moves are made, the position then, and what is on it.
  int plies = 1;
  Position position;
  Marks marks;
  Message state;
};

/// What came of a move that was tried in the mistake's place.
struct Trial {
  bool holds = false;
  Message words;
  ToldLine line;  ///< The move, and for a wrong one what follows.
};

struct Explanation {
  ToldLine played;
  ToldLine better;
  bool starts_with_better = false;  ///< The cause shows in that line.
  Message title;
  Message moral;
  Message caveat;
};

class Mistake {
 public:
  Mistake(Record record, const ReviewedMove& reviewed)
      : record_(std::move(record)), node_(reviewed.node), found_(reviewed) {}
  Mistake(Record record, const Doubt& doubt)
      : record_(std::move(record)), node_(doubt.node), found_(doubt.slip) {}

  const Record& record() const { return record_; }
  NodeId node() const { return node_; }
  NodeId node_before() const { return record_.moves[node_].parent; }
  const Position& before() const { return record_.moves[node_before()].position; }
  bool needs_oracle() const { return std::holds_alternative<ReviewedMove>(found_); }

  /// "The game went 2. E3. Find a move that holds the draw."
  Message task() const;
  /// "What holds: C3 D4".
  Message answer() const;
  /// Best first. A win that was lost to a repetition may have none.
  std::vector<Move> better_moves() const;

  // These are slow. The oracle may be null unless the mistake needs one.

  Trial try_instead(const Oracle* oracle, Move move) const;
  /// Nothing for a draw by repetition, which no line explains, or if the line breaks the ban.
  std::optional<Explanation> explain(const Oracle* oracle) const;

 private:
  /// A clause: "holds the draw", "saves the goat".
  Message aim() const;

  Record record_;
  NodeId node_;
  std::variant<ReviewedMove, Slip> found_;
};

/// For a mistake of that record which has no explanation.
Message why_no_lines(const Record& record);

}  // namespace bagh
