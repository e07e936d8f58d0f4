// A game being played in the window: the computer's turns, hints, the coach and draw offers. Every
// change is saved at once.
#pragma once

#include <optional>
#include <string>

#include "analysis/coach/advice.hpp"
#include "engine/players/draw_policy.hpp"
#include "engine/players/seated_game.hpp"
#include "viewer/app/app.hpp"

namespace bagh::viewer {

/// Whatever asks the oracle can throw what it throws; the game is then as it was, or one move on.
class PlaySession {
 public:
  PlaySession(App& app, LiveGame live, Seating seating, std::optional<Claim> claim);

  const LiveGame& live() const { return game_.live(); }
  const Seating& seating() const { return game_.seating(); }
  Record record() const { return game_.record(date_, is_solved()); }
  Level shown_level() const { return game_.shown_level(is_solved()); }
  bool is_computers_turn() const { return game_.is_computers_turn(); }
  bool is_working() const { return (is_computers_turn() && !warning_) || hinting_.pending(); }

  /// Call in every frame. The computer's move waits while `is_watching` the last one.
  void update(bool is_watching);
  void play(Move move);

  bool can_undo() const { return game_.can_undo(); }
  void undo();
  void redo();
  void resign(Side side);

  void ask_for_hint();
  const std::optional<Hint>& hint() const { return hint_; }

  /// The computer does not reply until the person has heeded or dismissed this.
  const std::optional<Warning>& warning() const { return warning_; }
  void dismiss_warning() { warning_.reset(); }

  /// To the computer.
  DrawAnswer offer_draw();
  bool is_draw_offered() const { return draw_offered_; }
  void decline_draw() { draw_offered_ = false; }
  void agree_draw();
  /// Whether the person has held a drawn game, from start to end, against perfect play.
  bool is_feat() const { return is_feat_; }
  /// Whether the game as it stands is among the kept games.
  bool is_kept() const { return is_kept_; }

 private:
  /// A database that is still being opened counts: the computer waits for it.
  bool is_solved() const { return oracle_ || app_.database.is_opening(); }
  void ask_again();
  void start_thinking();
  void changed();
  void save();

  App& app_;
  SeatedGame game_;
  std::optional<Claim> claim_;
  bool is_kept_;
  bool is_resuming_;
  bool saved_as_over_ = false;
  std::string date_;
  std::uint64_t seed_;
  SharedOracle oracle_;
  Job<ComputerMove> reply_;
  Job<Hint> hinting_;
  std::optional<Hint> hint_;
  std::optional<Warning> warning_;
  bool draw_offered_ = false;
  bool is_feat_ = false;
};

}  // namespace bagh::viewer
