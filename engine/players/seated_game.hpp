// A game between a person and the computer, or two people, as every front end plays it: whose turn
// it is, who replies, what undo takes back, and which level the game can be said to be against.
#pragma once

#include <string>

#include "engine/play/live_game.hpp"
#include "engine/play/seating.hpp"
#include "engine/players/draw_policy.hpp"
#include "engine/players/player_kind.hpp"

namespace bagh {

/// Who moves for the player that is wanted: `stand_in_level`, while that one lacks its oracle.
PlayerKind player_for(PlayerKind wanted, bool is_solved);

struct ComputerMove {
  Move move;
  bool by_stand_in = false;
};

/// By `player_for`. The options can only lessen its effort. Throws as `Player::choose` does.
ComputerMove choose_reply(const LiveGame& live, PlayerKind wanted, PlayerOptions options,
                          const StopFlag& stop = {});

/// `is_solved` says whether there is an oracle for the game now, which can change at any time.
class SeatedGame {
 public:
  SeatedGame(LiveGame live, Seating seating);
  /// Whatever a record's tags say, they do not show that the computer made its moves so far.
  static SeatedGame from_elsewhere(LiveGame live, Seating seating);

  const LiveGame& live() const { return live_; }
  const Seating& seating() const { return seating_; }
  bool is_computers_turn() const;

  /// Who would make the computer's next move, or at the end the level that all of it was against.
  Level shown_level(bool is_solved) const;
  /// With the tags of the date and the seating.
  Record record(std::string date, bool is_solved) const;

  // These throw as `LiveGame`'s do.

  void play(Move move);
  void play_reply(ComputerMove reply);
  void resign(Side loser) { live_.resign(loser); }
  void agree_draw() { live_.agree_draw(); }
  /// The game ends if the other side agrees, as another person always does.
  DrawAnswer offer_draw(const Oracle* oracle);

  // Against the computer these go by the person's turns. False if there was nothing to do.

  bool can_undo() const;
  bool undo();
  bool redo();

  // These are for a game against the computer, and pass on whatever the oracle throws.

  /// Ask after each reply.
  bool computer_offers_draw(const Oracle* oracle) const;

  /// Whether the person has held a drawn game, from start to end, against `perfect` alone.
  bool has_held_perfect(const Oracle* oracle) const;

 private:
  Side computer() const { return opponent(*seating_.person); }
  Level playing_level(bool is_solved) const;
  bool has_computer_moved() const;

  LiveGame live_;
  Seating seating_;
  std::size_t foreign_plies_ = 0;  ///< How many of the first moves came from elsewhere.
};

/// Whether the record has a seating, and is of a game that goes on.
bool can_play_on(const Record& record);

}  // namespace bagh
