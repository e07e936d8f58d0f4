// A game in progress: the moves so far, undo and redo, and the endings that a position alone cannot
// show.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/history.hpp"
#include "engine/records/move_tree.hpp"
#include "engine/rules/value.hpp"

namespace bagh {

struct Record;

struct GameResult {
  enum class Cause : std::uint8_t {
    last_kill,
    tigers_trapped,
    goats_blocked,
    repetition,
    resignation,
    agreement,
    ban,           ///< Each move of the loser would repeat a position.
    adjudication,  ///< A match called a long, quiet game a draw.
    forfeit,
    stated,  ///< A record gives the result, and no cause that is known here.
  };

  Winner winner = Winner::draw;
  Cause cause = Cause::agreement;

  bool operator==(const GameResult&) const = default;
};

/// The tag in which a record says why its game ended.
inline constexpr std::string_view termination_tag = "Termination";

/// Why it ended, as a clause: "the tigers are trapped", "the goats resigned".
std::string describe_cause(const Game& game, GameResult result);

/// How the position at that node ends the game, or the ban by leaving it no move. A record may go
/// on past a third repetition, so that is no end here.
std::optional<GameResult> result_at(const Record& record, NodeId id);

/// Throws InputError, which names the move, if the record's main line breaks its ban.
void check_ban(const Record& record);

/// A value type: hand a copy to the thread that thinks.
class LiveGame {
 public:
  explicit LiveGame(const Game& game, Repetition repetition = Repetition::draw);
  /// Throws InputError if the position does not fit the game.
  LiveGame(Game game, const Position& start, Repetition repetition = Repetition::draw);

  /// The end of the record's main line, with any result that it states, and with `undone` left
  /// to redo. Throws InputError if the moves go on after a draw by repetition, or break
  /// the ban.
  static LiveGame from_record(const Record& record, std::span<const Move> undone = {});
  /// The moves played, without those taken back, and any result, with its cause if the moves do not
  /// show that.
  Record to_record() const;

  const Game& game() const { return game_; }
  const History& history() const { return history_; }
  Repetition repetition() const { return history_.repetition(); }
  const Position& start() const { return positions().front(); }
  const Position& position() const { return history_.now(); }
  Side to_move() const { return position().to_move; }
  std::span<const Move> moves() const { return moves_; }
  /// One more than the moves: move i was played in position i.
  std::span<const Position> positions() const { return history_.positions(); }
  std::optional<Move> last_move() const;
  std::vector<Move> allowed_moves() const { return history_.allowed_moves(game_); }
  /// The plies since a goat was last placed, killed or taken off a pile. No earlier position can
  /// stand again.
  int quiet_plies() const;

  /// Nothing while the game goes on.
  std::optional<GameResult> result() const;
  bool is_over() const { return result().has_value(); }
  /// Throws InputError, which says how the game ended, if it is over.
  void check_going_on() const;

  // These throw InputError, with the reason, if the move is illegal or banned, or the game is over.
  // A refusal changes nothing.

  /// The legal move between two points; `from` is `no_point` for a placement.
  Move move_between(Point from, Point to) const;
  /// The legal move that the text names, in any notation.
  Move read_move(std::string_view text) const;
  /// What could be redone is forgotten, unless this is the next move of it.
  void play(Move move);
  void resign(Side loser);
  void agree_draw();
  /// Ends the game for a cause that its moves do not show.
  void declare(GameResult result);

  bool can_undo() const { return declared_ || !moves_.empty(); }
  bool can_redo() const { return !declared_ && !undone_.empty(); }
  bool can_undo_turn(Side side) const;
  /// What `redo` would play, the next first.
  std::vector<Move> undone() const { return {undone_.rbegin(), undone_.rend()}; }
  /// Takes back a declared result, or else one ply. False if there is nothing.
  bool undo();
  /// Plays again the ply last taken back. False if there is none.
  bool redo();
  /// Against the computer: back to the last decision of `side`. False, with nothing changed, if it
  /// has made none.
  bool undo_turn(Side side);
  /// Forward until `side` is to move again, or nothing is left to redo.
  bool redo_turn(Side side);

 private:
  bool is_ended_by_ban() const;

  Game game_;
  History history_;
  std::vector<Move> moves_;
  std::vector<Move> undone_;  ///< The next to redo is last.
  std::optional<GameResult> declared_;
};

}  // namespace bagh
