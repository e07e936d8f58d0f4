// A move to learn from, as "Try again" and "Show why" tell of it: a blunder that the database
// proves, or a move that a search doubts.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "analysis/review/review.hpp"
#include "analysis/review/search_review.hpp"

namespace bagh::viewer {

/// What came of a move that was tried in the mistake's place.
struct Trial {
  bool holds = false;
  std::string words;
  /// The move, and for a wrong one as much of what follows as makes the point.
  std::vector<Move> line;
};

struct ToldLine {
  struct Stop {
    int plies = 0;  ///< Of `moves`, up to there.
    std::string words;
    bool is_parting = false;
  };

  std::string heading;
  std::vector<Move> moves;  ///< From the position before the mistake.
  std::vector<Stop> stops;
  std::string note;  ///< For a line in which nothing happens.
};

struct Explanation {
  ToldLine played;
  ToldLine better;
  std::string moral;
  std::string caveat;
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

  /// "holds the draw", "does not lose a goat": what a better move does.
  std::string aim() const;
  /// Best first. A win that was lost to a repetition may have none.
  std::vector<Move> better_moves() const;

  // These are slow. The oracle may be null unless the mistake needs one.

  Trial try_instead(const Oracle* oracle, Move move) const;
  /// Nothing for a draw by repetition, which no line explains, or if the line breaks the ban.
  std::optional<Explanation> explain(const Oracle* oracle) const;

 private:
  Record record_;
  NodeId node_;
  std::variant<ReviewedMove, Slip> found_;
};

}  // namespace bagh::viewer
