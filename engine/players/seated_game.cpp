#include "engine/players/seated_game.hpp"

#include <utility>

#include "engine/players/draw_policy.hpp"
#include "io/errors.hpp"

namespace bagh {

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
  return needs_oracle(seating_.level) && !is_solved ? stand_in_level : seating_.level;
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

void SeatedGame::play_reply(Move move, Level chooser) {
  live_.play(move);
  seating_.stood_in = seating_.stood_in || chooser != seating_.level;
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
  return seating_.person && seating_.level_met() == Level::perfect && oracle != nullptr &&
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
