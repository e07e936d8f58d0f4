// What Bagh answers when it is asked, as values that every front end shares. json.hpp gives each
// its one form for programs. An answer refers to its game, record or ledger, which must outlive it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analysis/explorer/explorer.hpp"
#include "analysis/review/review.hpp"
#include "engine/players/match.hpp"
#include "engine/rules/oracle.hpp"

namespace bagh {

struct Ledger;
struct Opening;
struct ReviewTotals;
struct SearchReview;

struct QueryAnswer {
  const Game& game;
  Position position;
  Value value;
  std::optional<std::vector<RatedMove>> moves;  ///< Best first.
  std::optional<std::vector<Move>> line;
  std::vector<Replies> replies;  ///< To each of `moves`; empty unless they were asked for.
};

/// What a query asks for besides the position's value.
struct QueryParts {
  bool moves = true;
  bool line = false;
  bool replies = false;
};

QueryAnswer answer_query(const Oracle& oracle, const Position& position, QueryParts parts = {});

/// One line of a batch that has no answer.
struct QueryFailure {
  std::string input;
  std::string error;
};

struct ReviewAnswer {
  std::int64_t number = 1;  ///< The record's place in its file.
  const Record& record;
  const Review& review;
};

struct SearchReviewAnswer {
  std::int64_t number = 1;
  const Record& record;
  const SearchReview& review;
};

struct ReviewFailure {
  std::int64_t number = 1;
  std::string error;
};

struct MatchPlayer {
  std::string name;
  MatchTally as_tigers;
  MatchTally as_goats;
  Fouls fouls;
  std::optional<SideSummary> moves;  ///< Nothing if there was no database to judge them by.
};

struct MatchAnswer {
  const Game& game;
  std::uint64_t seed = 0;
  MatchPlayer first;
  MatchPlayer second;
  Repetition repetition = Repetition::draw;
  int adjudicated = 0;       ///< Of the draws.
  bool has_referee = false;  ///< The database adjudicated, and not a search.
};

struct OpeningAnswer {
  const Game& game;
  const Opening& opening;
};

struct FindAnswer {
  const Game& game;
  Position position;
  Value value;
  std::optional<Value> pass;  ///< For a zugzwang, its value with the other side to move.
  std::optional<std::vector<RatedMove>> moves;  ///< Best first.
};

struct CountAnswer {
  std::uint64_t count = 0;
};

struct InfoAnswer {
  std::string game;     ///< The name that it was asked for by.
  int spare_goats = 0;  ///< That game's.
  std::string folder;
  std::uint64_t bytes = 0;
  const Ledger& ledger;
};

/// A database's folder that cannot be read.
struct InfoFailure {
  std::string folder;
  std::uint64_t bytes = 0;
  std::string error;
};

}  // namespace bagh
