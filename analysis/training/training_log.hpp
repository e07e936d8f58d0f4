// All that is remembered of a person's training in one game: the drills, and the games that have
// been judged. Its text has the line "bagh training 1", then one JSON object to a line, for any
// number of games:
//
//     {"rules":R,"drill":"game","position":P,"mistake":"B2","plies":1,"streak":0,"due":1700000000}
//     {"rules":R,"game":FILE,"stamp":S,"day":D,"side":"goats","level":"club","result":"draw",
//      "blunders":[ID]}
//
// A drill may have "counts_goats":true. A game may have "concessions":[ID], and under the ban it
// has "repetition":"ban".
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/training/score.hpp"

namespace bagh {

/// The same for games that are played alike, whatever they are called, and in every version.
std::string training_key(const Game& game);

class TrainingLog {
 public:
  struct Entry {
    std::string stamp;  ///< Changes whenever the game's file does.
    PlayedGame played;
  };

  /// The lines of other games, and any that cannot be read, are carried along as they are.
  explicit TrainingLog(Game game, std::string_view text = "");
  std::string text() const;

  const Game& game() const { return game_; }

  /// The soonest first.
  const std::vector<Drill>& drills() const { return drills_; }
  std::vector<Drill> due(WallTime now) const;
  /// "3 positions are due", or when the next is.
  Message what_is_due(WallTime now) const;
  /// In place of any drill of that position, or of a mirror image of it.
  void set(const Drill& drill);
  void forget(const Drill& drill);
  /// Does nothing if the drill has been answered or set again since, as in another window.
  void answer(const Drill& drill, bool right, WallTime now);

  /// By the names of their files.
  const std::map<std::string, Entry>& games() const { return games_; }
  /// Sets a drill for each mistake that is new to that game.
  void note_game(const std::string& file, std::string stamp, const JudgedGame& judged);
  /// Its drills stay.
  void forget_game(const std::string& file) { games_.erase(file); }
  Score score() const;

 private:
  bool take_line(std::string_view line);

  Game game_;
  std::string key_;
  std::vector<Drill> drills_;
  std::map<std::string, Entry> games_;
  std::string other_lines_;
};

}  // namespace bagh
