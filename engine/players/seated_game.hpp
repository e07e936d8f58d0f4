// A game between a person and the computer, or two people, as the window and the phone page play
// it: whose turn it is, what undo takes back, and which level the game can be said to be against.
#pragma once

#include <string>

#include "engine/play/live_game.hpp"
#include "engine/play/seating.hpp"
#include "engine/rules/oracle.hpp"

namespace bagh {

/// `is_solved` says whether there is an oracle for the game now, which can change at any time.
class SeatedGame {
 public:
  SeatedGame(LiveGame live, Seating seating);

  const LiveGame& live() const { return live_; }
  const Seating& seating() const { return seating_; }
  bool is_computers_turn() const;

  /// Who would make the computer's next move.
  Level playing_level(bool is_solved) const;
  /// The same while the game goes on, and afterwards the level that the whole of it was against.
  Level shown_level(bool is_solved) const;
  /// With the tags of the date and the seating.
  Record record(std::string date, bool is_solved) const;

  // These throw as `LiveGame`'s do.

  void play(Move move) { live_.play(move); }
  /// The computer's move, which that level has chosen.
  void play_reply(Move move, Level chooser);
  void resign(Side loser) { live_.resign(loser); }
  void agree_draw() { live_.agree_draw(); }

  // Against the computer these go by the person's turns. False if there was nothing to do.

  bool can_undo() const;
  bool undo();
  bool redo();

  // These are for a game against the computer, and pass on whatever the oracle throws.

  Side computer() const { return opponent(*seating_.person); }
  /// Ask after each reply.
  bool computer_offers_draw(const Oracle* oracle) const;

  /// Whether the person has held a drawn game, from start to end, against `perfect` alone.
  bool has_held_perfect(const Oracle* oracle) const;

 private:
  bool has_computer_moved() const;

  LiveGame live_;
  Seating seating_;
};

/// Whether the record has a seating, and is of a game that goes on.
bool can_play_on(const Record& record);

}  // namespace bagh
