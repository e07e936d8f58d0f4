#include "engine/players/seated_game.hpp"

#include <algorithm>
#include <utility>

#include "io/errors.hpp"

namespace bagh {

PlayerKind player_for(PlayerKind wanted, bool is_solved) {
  return needs_oracle(wanted) && !is_solved ? stand_in_level : wanted;
}

ComputerMove choose_reply(const LiveGame& live, PlayerKind wanted, PlayerOptions options,
                          const StopFlag& stop) {
  const PlayerKind player = player_for(wanted, options.oracle != nullptr);
  options.effort = std::min(options.effort.value_or(INT64_MAX), effort_of(player));
  return {make_player(player, options)->choose(live, stop), player != wanted};
}

SeatedGame SeatedGame::from_elsewhere(LiveGame live, Seating seating) {
  SeatedGame game(std::move(live), seating);
  game.foreign_plies_ = game.live_.moves().size();
  return game;
}

SeatedGame::SeatedGame(LiveGame live, Seating seating) : live_(std::move(live)), seating_(seating) {
  // A record names the stand-in even before its first move, which `perfect` may yet make.
  seating_.stood_in = seating_.stood_in && has_computer_moved();
}

/// Moves that can be redone count too.
bool SeatedGame::has_computer_moved() const {
  LiveGame whole = live_;
  while (whole.undo()) {
  }
  for (Side mover = whole.to_move(); whole.redo(); mover = whole.to_move()) {
    if (mover != seating_.person) {
      return true;
    }
  }
  return false;
}

bool SeatedGame::is_computers_turn() const {
  return seating_.person && live_.to_move() != seating_.person && !live_.is_over();
}

Level SeatedGame::playing_level(bool is_solved) const {
  return std::get<Level>(player_for(seating_.level, is_solved).which);
}

Level SeatedGame::shown_level(bool is_solved) const {
  return live_.is_over() && has_computer_moved() ? seating_.level_met() : playing_level(is_solved);
}

Record SeatedGame::record(std::string date, bool is_solved) const {
  Record record = live_.to_record();
  record.set_tag("Date", std::move(date));
  Seating stated = seating_;
  stated.stood_in =
      stated.stood_in || (playing_level(is_solved) != stated.level && !has_computer_moved());
  write_seating(record, stated);
  return record;
}

void SeatedGame::play(Move move) {
  const std::size_t kept = live_.moves().size();
  const bool is_redone = live_.can_redo() && live_.undone().front() == move;
  live_.play(move);
  foreign_plies_ = is_redone ? foreign_plies_ : std::min(foreign_plies_, kept);
}

void SeatedGame::play_reply(ComputerMove reply) {
  foreign_plies_ = std::min(foreign_plies_, live_.moves().size());
  live_.play(reply.move);
  seating_.stood_in = seating_.stood_in || reply.by_stand_in;
}

DrawAnswer SeatedGame::offer_draw(const Oracle* oracle) {
  if (live_.is_over()) {
    return DrawAnswer::game_over;
  }
  const DrawAnswer answer =
      seating_.person ? answer_draw_offer(live_, computer(), oracle) : DrawAnswer::accepted;
  if (answer == DrawAnswer::accepted) {
    agree_draw();
  }
  return answer;
}

bool SeatedGame::can_undo() const {
  return seating_.person ? live_.can_undo_turn(*seating_.person) : live_.can_undo();
}

bool SeatedGame::undo() {
  return seating_.person ? live_.undo_turn(*seating_.person) : live_.undo();
}

bool SeatedGame::redo() {
  return seating_.person ? live_.redo_turn(*seating_.person) : live_.redo();
}

bool SeatedGame::computer_offers_draw(const Oracle* oracle) const {
  return !live_.is_over() && offers_draw(live_, computer(), oracle);
}

bool SeatedGame::has_held_perfect(const Oracle* oracle) const {
  const auto foreign = live_.positions().first(std::min(foreign_plies_, live_.moves().size()));
  return seating_.person && seating_.level_met() == Level::perfect && oracle != nullptr &&
         std::ranges::count(foreign, computer(), &Position::to_move) == 0 &&
         is_best_possible_draw(live_, *oracle);
}

bool can_play_on(const Record& record) {
  try {
    return seating_of(record) && !LiveGame::from_record(record).is_over();
  } catch (const InputError&) {
    return false;  // Its moves go on past a draw by repetition, or break the ban.
  }
}

}  // namespace bagh
