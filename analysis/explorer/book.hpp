// The opening book: a position's moves, with the drawing ones ranked as a person would want them.
// Of draws with as many forced kills, some leave more room for error, and some set more traps.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/words/message.hpp"
#include "engine/players/stop_flag.hpp"
#include "engine/rules/oracle.hpp"
#include "io/json.hpp"

namespace bagh {

/// So many of so many.
struct Odds {
  int part = 0;
  int whole = 0;

  double fraction() const { return whole > 0 ? static_cast<double>(part) / whole : 0; }
  bool operator==(const Odds&) const = default;
};

/// "5 of 20".
Message words_for(Odds odds);
/// "87%", and "100%" only for a certainty.
std::string as_percentage(double chance);

/// Only a drawing move has `room`, `traps`, `test` and `later`.
struct BookMove : RatedMove {
  /// The other moves that are mirror images of this one, and so are not listed.
  std::vector<Move> mirrors;
  /// Of the mover's next moves after `test`, those that hold the draw. While more opening goats
  /// are to be placed: of the ways to place them all, those that do.
  std::optional<Odds> room;
  /// Of the replies, those that lose. None where the same side moves again.
  std::optional<Odds> traps;
  /// The drawing reply that leaves the least room; none if no reply leaves a way to go wrong.
  std::optional<Move> test;
  /// Where several moves leave no way to go wrong at the next turn, this tells them apart: the
  /// chance that the mover's next two moves, picked at random, hold against the most testing
  /// replies. It is worked out only in the first few moves, where it is needed and quick.
  std::optional<double> later;
};

/// The legal moves up to symmetry, best first. Of the draws with equal kills those with the most
/// room come first, now and then later, and then those with the most traps. It looks up to five
/// plies ahead, so a window calls it off its own thread; once stopped, it returns no moves.
std::vector<BookMove> book_moves(const Oracle& oracle, const Position& position,
                                 const StopFlag& stop = {});

/// What its figures mean, in a sentence or two.
Message explain(const Game& game, const BookMove& move);

Json json_of(const Game& game, const BookMove& move);

}  // namespace bagh
