#include "engine/play/live_game.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "engine/notation/notation.hpp"
#include "engine/play/seating.hpp"
#include "engine/records/record.hpp"
#include "engine/rules/moves.hpp"
#include "engine/rules/referee.hpp"
#include "io/errors.hpp"

namespace bagh {
namespace {

constexpr Side loser_of(Winner winner) {
  return winner == Winner::tigers ? Side::goats : Side::tigers;
}

GameResult result_by(Ending ending) {
  using enum GameResult::Cause;
  const GameResult::Cause stuck = ending == Ending::tigers_trapped ? tigers_trapped : goats_blocked;
  return {as_winner(winner_of(ending)), ending == Ending::last_kill ? last_kill : stuck};
}

/// The result that a record states for moves that do not end the game.
GameResult stated_result(const Record& record, Winner winner) {
  using enum GameResult::Cause;
  const bool is_draw = winner == Winner::draw;
  const GameResult by_players{winner, is_draw ? agreement : resignation};
  const GameResult by_referee{winner, is_draw ? adjudication : forfeit};
  const std::optional<std::string> told = record.tag(termination_tag);
  if (!told) {
    // Version 0.1 named no cause in the games that it kept, which had only these two.
    return seating_of(record) ? by_players : GameResult{winner, stated};
  }
  for (const GameResult result : {by_players, by_referee}) {
    if (told->starts_with(describe_cause(record.game, result))) {
      return result;
    }
  }
  return {winner, stated};
}

}  // namespace

std::string describe_cause(const Game& game, GameResult result) {
  switch (result.cause) {
    case GameResult::Cause::last_kill:
      return describe(game, Ending::last_kill);
    case GameResult::Cause::tigers_trapped:
      return describe(game, Ending::tigers_trapped);
    case GameResult::Cause::goats_blocked:
      return describe(game, Ending::goats_blocked);
    case GameResult::Cause::repetition:
      return "the same position has stood three times";
    case GameResult::Cause::resignation:
      return fmt::format("the {} resigned", name_of(loser_of(result.winner)));
    case GameResult::Cause::ban:
      return fmt::format("every move of the {} would repeat a position",
                         name_of(loser_of(result.winner)));
    case GameResult::Cause::adjudication:
      return "the game was adjudicated";
    case GameResult::Cause::forfeit:
      return fmt::format("the {} forfeited", name_of(loser_of(result.winner)));
    case GameResult::Cause::stated:
      return "the record says so";
    case GameResult::Cause::agreement:
      break;
  }
  return "both sides agreed";
}

std::optional<GameResult> result_at(const Record& record, NodeId id) {
  const Position& position = record.moves[id].position;
  if (const std::optional<Ending> ending = ending_of(record.game, position)) {
    return result_by(*ending);
  }
  if (allowed_moves(record, id).empty()) {
    return GameResult{as_winner(opponent(position.to_move)), GameResult::Cause::ban};
  }
  return std::nullopt;
}

void check_ban(const Record& record) {
  if (record.repetition == Repetition::ban) {
    LiveGame::from_record(record);
  }
}

LiveGame::LiveGame(const Game& game, Repetition repetition)
    : LiveGame(game, game.start(), repetition) {}

LiveGame::LiveGame(Game game, const Position& start, Repetition repetition)
    : game_(std::move(game)), history_(start, repetition) {
  check_position(game_, start);
}

LiveGame LiveGame::from_record(const Record& record, std::span<const Move> undone) {
  LiveGame live(record.game, record.start(), record.repetition);
  for (const NodeId id : record.moves.path_to(record.moves.end_of_line())) {
    try {
      live.play(record.moves[id].move);
    } catch (const InputError& error) {
      throw InputError({"unplayable-move", "move {move}: {cause}"},
                       format_numbered_move(record, id), error);
    }
  }
  for (const Move move : undone) {
    live.play(move);
  }
  for (std::size_t i = 0; i < undone.size(); ++i) {
    live.undo();
  }
  if (record.result && !live.is_over()) {
    live.declare(stated_result(record, *record.result));
  }
  return live;
}

Record LiveGame::to_record() const {
  Record record(game_, start(), moves_);
  record.repetition = repetition();
  if (const std::optional<GameResult> end = result()) {
    record.result = end->winner;
  }
  if (declared_) {
    record.set_tag(termination_tag, describe_cause(game_, *declared_));
  }
  return record;
}

std::optional<Move> LiveGame::last_move() const {
  return moves_.empty() ? std::nullopt : std::optional(moves_.back());
}

int LiveGame::quiet_plies() const {
  std::size_t first = moves_.size();
  while (first > 0 && !is_irreversible(positions()[first - 1], moves_[first - 1])) {
    --first;
  }
  return static_cast<int>(moves_.size() - first);
}

bool LiveGame::is_ended_by_ban() const {
  return repetition() == Repetition::ban && allowed_moves().empty();
}

std::optional<GameResult> LiveGame::result() const {
  if (const std::optional<Ending> ending = ending_of(game_, position())) {
    return result_by(*ending);
  }
  if (history_.is_drawn()) {
    return GameResult{Winner::draw, GameResult::Cause::repetition};
  }
  if (is_ended_by_ban()) {
    return GameResult{as_winner(opponent(to_move())), GameResult::Cause::ban};
  }
  return declared_;
}

void LiveGame::check_going_on() const {
  if (const std::optional<Ending> ending = ending_of(game_, position())) {
    throw why_over(game_, *ending);
  }
  if (history_.is_drawn()) {
    throw InputError(
        {"over-by-repetition",
         "the game is over: the same position has stood three times, so it is a draw"});
  }
  if (is_ended_by_ban()) {
    throw InputError({"over-by-ban",
                      "the game is over: every move of the {loser} would repeat a position, so the "
                      "{winner} have won"},
                     name_of(to_move()), name_of(opponent(to_move())));
  }
  if (declared_ && declared_->cause == GameResult::Cause::agreement) {
    throw InputError({"over-by-agreement", "the game is over: both sides agreed, so it is a draw"});
  }
  if (declared_ && declared_->cause == GameResult::Cause::resignation) {
    throw InputError(
        {"over-by-resignation", "the game is over: the {loser} resigned, so the {winner} have won"},
        name_of(loser_of(declared_->winner)), name_of(declared_->winner));
  }
  if (declared_) {
    throw InputError({"over-by-record", "the game is over: its record gives a result"});
  }
}

Move LiveGame::move_between(Point from, Point to) const {
  check_going_on();
  return history_.check_allowed(game_, bagh::move_between(game_, position(), from, to));
}

Move LiveGame::read_move(std::string_view text) const {
  check_going_on();
  return history_.check_allowed(game_, parse_move(game_, position(), text));
}

void LiveGame::play(Move move) {
  // The referee knows the victim, whatever the caller said.
  move = move_between(move.from, move.to);
  if (!undone_.empty() && undone_.back() == move) {
    undone_.pop_back();
  } else {
    undone_.clear();
  }
  history_.add(after(game_, position(), move));
  moves_.push_back(move);
}

void LiveGame::resign(Side loser) {
  declare({as_winner(opponent(loser)), GameResult::Cause::resignation});
}

void LiveGame::agree_draw() {
  declare({Winner::draw, GameResult::Cause::agreement});
}

void LiveGame::declare(GameResult result) {
  check_going_on();
  declared_ = result;
}

bool LiveGame::undo() {
  if (!can_undo()) {
    return false;
  }
  if (declared_) {
    declared_.reset();
    return true;
  }
  undone_.push_back(moves_.back());
  moves_.pop_back();
  history_.take_back();
  return true;
}

bool LiveGame::redo() {
  if (!can_redo()) {
    return false;
  }
  play(undone_.back());
  return true;
}

bool LiveGame::can_undo_turn(Side side) const {
  const std::span<const Position> decisions = positions().first(moves_.size());
  return declared_ || std::ranges::find(decisions, side, &Position::to_move) != decisions.end();
}

bool LiveGame::undo_turn(Side side) {
  if (!can_undo_turn(side)) {
    return false;
  }
  if (declared_) {
    return undo();
  }
  do {
    undo();
  } while (to_move() != side);
  return true;
}

bool LiveGame::redo_turn(Side side) {
  if (!redo()) {
    return false;
  }
  while (to_move() != side && can_redo()) {
    redo();
  }
  return true;
}

}  // namespace bagh
