// A move to learn from, as "Try again" and "Show why" tell of it: a blunder that the database
// proves, or a move that a search doubts.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "analysis/review/review.hpp"
#include "analysis/review/search_review.hpp"
#include "analysis/words/message.hpp"

namespace bagh {

struct ToldLine {
  struct Stop {
    int plies = 0;  ///< Of `moves`, up to there.
    Message words;
    bool is_parting = false;
  };

  Message heading;
  std::vector<Move> moves;  ///< From the position before the mistake.
  std::vector<Stop> stops;
  Message note;  ///< On what follows the last stop.
};

/// What came of a move that was tried in the mistake's place.
struct Trial {
  bool holds = false;
  Message words;
  ToldLine line;  ///< The move, and for a wrong one what follows.
  int plies = 1;  ///< How many of those make the point.
};

struct Explanation {
  ToldLine played;
  ToldLine better;
  Message moral;
  Message caveat;
};

class Mistake {
 public:
  Mistake(Record record, const ReviewedMove& blunder)
      : record_(std::move(record)), node_(blunder.node), found_(blunder) {}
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
